import { ratesIn } from '../../model/chemistry.ts';
import type { Rates } from '../../model/kind.ts';
import { type Stream, solventHeatCapacity, solventVolume } from '../../model/stream.ts';
import { LIQUID_PROPERTIES, SOLVENTS } from '../../model/substances.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { exp, ln, sum } from '../../numerics/math.ts';
import type { FlowContext, FlowRun, Laws, Setting } from './laws.ts';
import { type Fluid, type Tube, velocity_m_s } from './tube.ts';

/** Liquids blend by volume, and their viscosities by logarithm. Brine counts as water. */
function fluidOf(laws: Laws, feed: Stream): Fluid {
  const volume_L = solventVolume(feed);
  const mass_kg = sum(feed.liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].molarMass_kg_mol));
  const blend = (of: (row: Laws['solvents']['water']) => number): number =>
    sum(
      feed.liquid_mol.map(
        (n, i) => n * LIQUID_PROPERTIES[i].molarVolume_L_mol * of(laws.solvents[SOLVENTS[i] ?? 'water']),
      ),
    ) / volume_L;
  return {
    conductivity_W_mK: blend((row) => row.conductivity_W_mK),
    density_kg_m3: (1000 * mass_kg) / volume_L,
    cp_J_kgK: solventHeatCapacity(feed) / mass_kg,
    viscosity_ref_Pa_s: exp(blend((row) => ln(row.viscosity_Pa_s))),
    viscosity_T_ref_K: AMBIENT_K,
    viscosity_B_K: blend((row) => row.viscosity_B_K),
  };
}

/** The tube is as long as it must be to give the residence time at the flow rate. */
export function lengthOf({ diameter_m }: Laws, { flow_mL_min, residence_s }: Setting): number {
  return residence_s * velocity_m_s({ flow_mL_min, diameter_m });
}

export type Conditions = Setting & Pick<FlowRun, 'c0_mol_L' | 'inlet_K' | 'wall_K'>;

export function rigFor(
  context: FlowContext,
  feed: Stream,
  conditions: Conditions,
): { tube: Tube; rates: Rates | undefined } {
  const { laws, vessel } = context;
  return {
    tube: {
      ...fluidOf(laws, feed),
      ...conditions,
      diameter_m: laws.diameter_m,
      wall_resistance_m2K_W: laws.wall_resistance_m2K_W,
      length_m: lengthOf(laws, conditions),
    },
    rates: ratesIn({ ...context, vessel: { ...vessel, batch: feed } }, { ownHeat: true }),
  };
}
