import { rerunAll } from '../study/rerun.ts';
import { Run } from '../study/run.ts';

const twins = new WeakMap<Run, Run>();

/** The run with every reply as it was measured. Feedback changes nothing that happens, so the same actions give it. */
export function asMeasured(run: Run): Run {
  const { seed, seeds, interventions, feedback } = run.header;
  if (!feedback) return run;
  const twin = twins.get(run) ?? new Run(run.world, { seed, seeds, interventions });
  twins.set(run, twin);
  rerunAll(twin, run.records.slice(twin.records.length));
  return twin;
}
