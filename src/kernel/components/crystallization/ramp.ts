// A ramp starts at the batch's true temperature, which no reply may give away, so validation checks it.
import type { Invariant } from '../../model/kind.ts';
import type { CrystallizationContext, Ramp } from './state.ts';

const HOTTEST_START_K = 430;
const FASTEST_K_S = 0.25;
/** A hold may begin this far below its target, as after a seed or a solvent has gone in. */
const HOLD_K = 1;
const ROUNDING_K = 1e-9;

function rampLimit(name: string, reason: string, allows: (ramp: Ramp) => boolean): Invariant<CrystallizationContext> {
  return {
    name,
    reason,
    violation: ({ state: { ramp } }) =>
      !ramp || allows(ramp)
        ? undefined
        : `The ramp runs from ${ramp.from_K} K to ${ramp.to_K} K in ${ramp.duration_s} s.`,
  };
}

export const RAMP_LIMITS = [
  rampLimit(
    'cooling_start',
    'The batch is too hot for a cooling ramp. Let it cool first.',
    ({ from_K }) => from_K <= HOTTEST_START_K,
  ),
  rampLimit(
    'cooling_direction',
    'The target is above the temperature of the batch. Choose a lower one.',
    ({ from_K, to_K }) => to_K <= from_K + HOLD_K,
  ),
  rampLimit(
    'cooling_rate',
    'The jacket cannot cool so fast. Allow more time, or choose a higher target.',
    ({ from_K, to_K, duration_s }) => from_K - to_K <= FASTEST_K_S * duration_s + ROUNDING_K,
  ),
];
