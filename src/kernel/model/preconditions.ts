import type { Precondition } from './operation.ts';
import { solventVolume } from './stream.ts';
import { CAPACITY_L, hasDone, liquidOnBench, TRACE, type Vessel } from './vessel.ts';
import { type Phrase, phrase } from './words.ts';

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

/** The reason why this much more liquid does not fit, if it does not. */
export function overfills(vessel: Vessel, volume_L: number): Phrase | undefined {
  if (solventVolume(vessel.batch) + volume_L <= CAPACITY_L + ROUNDING_L) return undefined;
  const text = `Another ${volume_L} L would overfill the vessel, which holds ${CAPACITY_L} L.`;
  return phrase('overfill', text, { volume_L });
}
