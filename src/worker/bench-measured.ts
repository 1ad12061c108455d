import { rerunAll } from '../study/rerun.ts';
import { Run } from '../study/run.ts';
import type { Pausable } from './slices.ts';

const twins = new WeakMap<Run, Run>();

function twinOf(run: Run): Run {
  const { seed, seeds, interventions, feedback } = run.header;
  if (!feedback) return run;
  const twin = twins.get(run) ?? new Run(run.world, { seed, seeds, interventions });
  twins.set(run, twin);
  return twin;
}

/**
 * The run with every reply as it was measured, at least as far as `step`. Feedback changes nothing that happens, so the
 * same actions give it.
 */
export function asMeasured(run: Run, step = run.records.length): Run {
  const twin = twinOf(run);
  rerunAll(twin, run.records.slice(twin.records.length, step));
  return twin;
}

/** Does the work of `asMeasured` ahead of it, step by step. */
export function* measuring(run: Run): Pausable<void> {
  const twin = twinOf(run);
  while (twin.records.length < run.records.length && !twin.ended) {
    rerunAll(twin, [run.records[twin.records.length]]);
    yield twin.records.length;
  }
}
