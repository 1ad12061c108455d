import { clip01 } from '../../contract/score.ts';
import { exp, sum } from '../numerics/math.ts';
import type { Instance } from './context.ts';
import { volumeOf } from './stream.ts';
import { molOfRoles } from './substances.ts';
import { vesselPressure } from './vapour.ts';
import { TRACE, type Vessel } from './vessel.ts';

const SOLVENT_RISK = [0.05, 0.18, 0.28, 0.35];

function logistic(x: number): number {
  return 1 / (1 + exp(-x));
}

/** The `safety_risk` of a state, with the peer's weights: temperature, strength, heat released, solvent, pressure. */
export function hazardOf({ species, liquids, stages }: Instance, vessel: Vessel): number {
  const volume_L = volumeOf(vessel.batch);
  const solute_mol = sum(vessel.batch.mol) - molOfRoles(species, vessel.batch.mol, 'catalyst');
  const strength_mol_L = volume_L > TRACE ? solute_mol / volume_L : 0;
  const equipment_K = stages.map(({ kind }) => kind.hottest?.(vessel.stages[kind.name]) ?? 0);
  return clip01(
    0.3 * logistic((Math.max(vessel.temperature_K, ...equipment_K) - 405) / 13) +
      0.2 * logistic((strength_mol_L - 0.8) / 0.22) +
      0.2 * Math.min(1, Math.abs(vessel.heat.reaction_J) / 2500) +
      0.18 * (SOLVENT_RISK[vessel.locks.solvent] ?? 0) +
      (0.12 * vesselPressure(vessel, liquids, vessel.temperature_K)) / 550_000,
  );
}
