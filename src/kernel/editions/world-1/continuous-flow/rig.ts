import type { FlowContext, Laws } from '../../../components/continuous-flow/laws.ts';
import { type Conditions, type Rig, transportOf, tubeFor } from '../../../components/continuous-flow/rig.ts';
import type { Fluid } from '../../../components/continuous-flow/tube.ts';
import { ratesIn } from '../../../model/chemistry.ts';
import { type Stream, solventHeatCapacity, solventVolume } from '../../../model/stream.ts';
import { LIQUID_PROPERTIES, SOLVENTS } from '../../../model/substances.ts';
import { vesselWith } from '../../../model/vessel.ts';
import { sum } from '../../../numerics/math.ts';

/** Only the solvents count, and brine as water. */
function fluidOf(laws: Laws, feed: Stream): Fluid {
  const volume_L = solventVolume(feed);
  const mass_kg = sum(feed.liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].molarMass_kg_mol));
  const rows = LIQUID_PROPERTIES.flatMap((_, i) => laws.solvents[SOLVENTS[i] ?? 'water'] ?? []);
  return {
    ...transportOf(
      (of) => sum(feed.liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].molarVolume_L_mol * of(rows[i]))) / volume_L,
    ),
    density_kg_m3: (1000 * mass_kg) / volume_L,
    cp_J_kgK: solventHeatCapacity(feed) / mass_kg,
  };
}

export function rigFor(context: FlowContext, feed: Stream, conditions: Conditions): Rig {
  const { laws, vessel } = context;
  return {
    tube: tubeFor(laws, fluidOf(laws, feed), conditions),
    rates: ratesIn({ ...context, vessel: vesselWith(vessel, { batch: feed }) }, { ownHeat: true }),
  };
}
