// The tube as it is fitted for one run, and the limits of the pump.
import { fail, ok, type Result } from '../../../contract/result.ts';
import { ratesIn } from '../../model/chemistry.ts';
import type { Rates } from '../../model/kind.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { dot, exp, ln, sum } from '../../numerics/math.ts';
import type { FlowContext, FlowRun, Laws, Setting, Transport } from './laws.ts';
import { type Fluid, plugFlow, reynolds, type Section, type Tube, velocity_m_s } from './tube.ts';

const LAMINAR_RE = 2100;
/** A liquid whose substances state no heat capacity takes the wall's temperature at once. */
const LEAST_J_L_K = 1;

export type Conditions = Setting & Pick<FlowRun, 'c0_mol_L' | 'inlet_K' | 'wall_K'>;

export interface Rig {
  readonly tube: Tube;
  readonly rates: Rates | undefined;
}

/** Liquids blend by volume, and their viscosities by logarithm. `blend` takes the mean by volume. */
export function transportOf(
  blend: (of: (row: Transport) => number) => number,
): Omit<Fluid, 'density_kg_m3' | 'cp_J_kgK'> {
  return {
    conductivity_W_mK: blend((row) => row.conductivity_W_mK),
    viscosity_ref_Pa_s: exp(blend((row) => ln(row.viscosity_Pa_s))),
    viscosity_T_ref_K: AMBIENT_K,
    viscosity_B_K: blend((row) => row.viscosity_B_K),
  };
}

function fluidOf({ laws, world: { species }, vessel: { molar } }: FlowContext, c_mol_L: readonly number[]): Fluid {
  const mass_kg_L = sum(species.map(({ molarMass_kg_mol }, i) => molarMass_kg_mol * c_mol_L[i]));
  const liquids = species.flatMap(({ id }, i) => {
    const row = molar.volume_L[i] > 0 ? laws.solvents[id] : undefined;
    return row ? [{ row, share: molar.volume_L[i] * c_mol_L[i] }] : [];
  });
  return {
    ...transportOf((of) => sum(liquids.map(({ row, share }) => share * of(row)))),
    density_kg_m3: 1000 * mass_kg_L,
    cp_J_kgK: Math.max(LEAST_J_L_K, dot(molar.cp_J_K, c_mol_L)) / mass_kg_L,
  };
}

/** The tube is as long as it must be to give the residence time at the flow rate. */
export function lengthOf({ diameter_m }: Laws, { flow_mL_min, residence_s }: Setting): number {
  return residence_s * velocity_m_s({ flow_mL_min, diameter_m });
}

export function tubeFor(laws: Laws, fluid: Fluid, conditions: Conditions): Tube {
  const { diameter_m, wall_resistance_m2K_W } = laws;
  return { ...fluid, ...conditions, diameter_m, wall_resistance_m2K_W, length_m: lengthOf(laws, conditions) };
}

/** The tube counts moles for each litre that went in. That litre swells or shrinks as it reacts. */
function inSwellingFluid(rates: Rates, volume_L_mol: readonly number[]): Rates {
  const c_mol_L = new Float64Array(volume_L_mol.length);
  return (mol, temperature_K, dcdt) => {
    const volume_L = dot(volume_L_mol, mol);
    for (let i = 0; i < c_mol_L.length; i++) c_mol_L[i] = mol[i] / volume_L;
    return rates(c_mol_L, temperature_K, dcdt);
  };
}

export function rigFor(context: FlowContext, conditions: Conditions): Rig {
  const rates = ratesIn(context, { ownHeat: true });
  return {
    tube: tubeFor(context.laws, fluidOf(context, conditions.c0_mol_L), conditions),
    rates: rates && inSwellingFluid(rates, context.vessel.molar.volume_L),
  };
}

export type Outlet = Section & Pick<FlowRun, 'T_max_K' | 'Re'>;

/** The outlet at steady state, unless the flow is turbulent or too much for the pump. */
export function outletOf({ pressure_drop_max_Pa }: Laws, { tube, rates }: Rig): Result<Outlet> {
  const solved = plugFlow(tube, rates);
  if (!solved.ok) return solved;
  const Re = reynolds(tube, solved.value.T_max_K);
  if (Re >= LAMINAR_RE)
    return fail('The flow in the tube is no longer laminar. Lower the flow rate or the temperature.', 'turbulent_flow');
  if (solved.value.dP_Pa > pressure_drop_max_Pa) {
    return fail(
      'The pressure drop is too much for the pump. Lower the flow rate or the residence time.',
      'pressure_drop',
    );
  }
  return ok({ ...solved.value, Re });
}
