// What no chemist would run, though it commits. The widest gaps lie at the edge of a runaway, so a search would go there.
import { fieldsGiven } from '../../contract/given.ts';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { vesselsOf } from '../../kernel/model/plant.ts';
import { AMBIENT_K } from '../../kernel/model/vessel.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';

/** A batch that gets this much hotter than anything that was asked for has run away. */
const RUNAWAY_K = 30;

/** The hottest of the room and of every set point, once this action has been given. */
export function hottestSet(action: Json, before_K = AMBIENT_K): number {
  const set_K = Object.entries(fieldsGiven(action)).flatMap(([name, value]) =>
    name.endsWith('temperature_K') && typeof value === 'number' ? value : [],
  );
  return Math.max(before_K, ...set_K);
}

/** What is unsafe about a step, if anything is. */
export function dangerIn(
  { safety }: TaskCard,
  { next, vessel, candidate }: Outcome,
  set_K: number,
): string | undefined {
  if ((next.experiment.peakHazard ?? 0) > safety.safety_limit) return 'passes the safety limit';
  const peaks_K = vesselsOf(vessel).flatMap(({ peak_K, temperature_K }) => [peak_K, temperature_K]);
  const peak_K = Math.max(candidate?.peak_K ?? 0, ...peaks_K);
  return peak_K > set_K + RUNAWAY_K ? `runs away to ${Math.round(peak_K)} K` : undefined;
}
