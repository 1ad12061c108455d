import type { TracePoint } from '../../kernel/model/context.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import { advance, walk } from '../episode.ts';
import type { Run } from '../run.ts';

interface Frame {
  readonly vessel: Vessel;
  readonly trace: readonly TracePoint[];
}

/** Longer runs are drawn from the ends of their steps, since the curves inside would be under a pixel wide. */
const MOST_TRACED_STEPS = 200;

const framesByRun = new WeakMap<Run, readonly Frame[]>();

function untraced(vessel: Vessel): Frame {
  return { vessel, trace: [] };
}

function framesByRunningAgain(run: Run): Frame[] {
  const actions = run.records.map(({ action }) => action);
  if (actions.length > MOST_TRACED_STEPS)
    return Array.from(walk(run.start, actions, advance), ({ outcome }) => untraced(outcome.vessel));
  return Array.from(run.inspections(), ({ outcome, after, plantTrace }) =>
    outcome.status === 'committed' ? { vessel: after, trace: plantTrace } : untraced(after),
  );
}

/** The plant after each step, from step 0, with the trace of each that committed. */
export function framesOf(run: Run): readonly Frame[] {
  const kept = framesByRun.get(run);
  if (kept?.length === run.records.length + 1) return kept;
  const frames = [untraced(run.start.state.vessel), ...framesByRunningAgain(run)];
  framesByRun.set(run, frames);
  return frames;
}
