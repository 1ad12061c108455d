import type { TracePoint } from '../../kernel/model/context.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import { transactPlant } from '../../kernel/runtime/transaction.ts';
import type { Run } from '../run.ts';

interface Frame {
  readonly vessel: Vessel;
  readonly trace: readonly TracePoint[];
}

/** Longer runs are drawn from the ends of their steps, since the curves inside would be under a pixel wide. */
const MOST_TRACED_STEPS = 200;

const framesByRun = new WeakMap<Run, readonly Frame[]>();

/** The plant after each step, from step 0, with the trace of each that committed. */
export function framesOf(run: Run): readonly Frame[] {
  const kept = framesByRun.get(run);
  if (kept?.length === run.records.length + 1) return kept;
  let { scenario, state } = run.start;
  const frames: Frame[] = [{ vessel: state.vessel, trace: [] }];
  const traced = run.records.length <= MOST_TRACED_STEPS;
  for (const { action } of run.records) {
    const trace: TracePoint[] = [];
    const outcome = transactPlant(scenario, state, action, traced ? (point) => trace.push(point) : undefined);
    frames.push({ vessel: outcome.vessel, trace: outcome.status === 'committed' ? trace : [] });
    state = outcome.next;
  }
  framesByRun.set(run, frames);
  return frames;
}
