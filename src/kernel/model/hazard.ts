import { clip01 } from '../../contract/score.ts';
import { exp } from '../numerics/math.ts';
import type { Instance } from './context.ts';
import type { Vessel } from './vessel.ts';

export interface Exposure {
  readonly temperature_K: number;
  readonly strength_mol_L: number;
  /** How much the liquid adds, from 0.05 for water to 0.35 for toluene. */
  readonly solvent: number;
  readonly pressure_Pa: number;
}

function logistic(x: number): number {
  return 1 / (1 + exp(-x));
}

/** The hazard index, with the peer's weights: temperature, strength, heat released, solvent, pressure. */
export function hazardIndex({ stages }: Instance, vessel: Vessel, exposure: Exposure): number {
  let hottest_K = exposure.temperature_K;
  for (const { kind } of stages) hottest_K = Math.max(hottest_K, kind.hottest?.(vessel.stages[kind.name]) ?? 0);
  return clip01(
    0.3 * logistic((hottest_K - 405) / 13) +
      0.2 * logistic((exposure.strength_mol_L - 0.8) / 0.22) +
      0.2 * Math.min(1, Math.abs(vessel.heat.reaction_J) / 2500) +
      0.18 * exposure.solvent +
      (0.12 * exposure.pressure_Pa) / 550_000,
  );
}
