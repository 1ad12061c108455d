// A small world and protocol that the fork tests share.
import type { Json } from '../../contract/json.ts';
import type { Result } from '../../contract/result.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { compiled, worldOf } from '../testing.ts';
import { type Fork, runFork } from './fork.ts';

export const EA = 'reaction.reactions.target.Ea_J_mol';

export const BATCH: readonly Json[] = [
  { operation: 'add_solvent', volume_L: 0.025, solvent: 'ethanol' },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'add_catalyst', catalyst_amount_mol: 0.0002, catalyst: 1 },
  { operation: 'heat', target_temperature_K: 350, duration_s: 1200, stirring_speed_rpm: 600 },
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];

export function batchWorld(sections: object = {}): CompiledWorld {
  return compiled(worldOf(['reaction', 'thermal', 'observation'], sections));
}

export function unwrapped<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function batchFork(path: string, value: Json): Fork {
  return unwrapped(runFork(batchWorld(), BATCH, { path, value }));
}

/** A vessel of low rating, and a child whose solvent is volatile enough to burst it in the heating step. */
export function burstingFork(): Fork {
  const thermal = { kind: 'thermal', parameters: { pressure_rating_Pa: 300_000 } };
  const world = compiled(worldOf(['reaction', thermal, 'observation']));
  return unwrapped(runFork(world, BATCH, { path: 'vessel.solvents.ethanol.antoine_A', value: 11 }));
}
