import type { Precondition } from './operation.ts';
import { hasDone, liquidOnBench, TRACE } from './vessel.ts';

/** Lets a volume that rounding left a hair short still count. */
export const ROUNDING_L = 1e-12;

/** Holds once one of these operations or facts has committed in this experiment. */
export function after(name: string, facts: readonly string[], reason: string): Precondition {
  return { name, reason, needs: facts, holds: ({ vessel }) => facts.some((fact) => hasDone(vessel, fact)) };
}

export const notTerminated: Precondition = {
  name: 'not_terminated',
  reason: 'The vessel is sealed. Only the final assay may follow terminate.',
  holds: ({ vessel }) => !hasDone(vessel, 'terminate'),
};

export const hasVolume: Precondition = {
  name: 'has_volume',
  reason: 'There is no liquid. Add some first.',
  needs: ['liquid'],
  holds: ({ vessel }) => liquidOnBench(vessel) > TRACE,
};

export const hasMaterial: Precondition = {
  name: 'has_material',
  reason: 'There is nothing to work on. Charge the vessel first.',
  needs: ['material'],
  holds: ({ vessel }) => hasDone(vessel, 'material'),
};

/** What nearly every process step asks for. */
export const OPEN_BATCH: readonly Precondition[] = [hasVolume, hasMaterial, notTerminated];
