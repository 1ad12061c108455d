import type { Json } from '../../contract/json.ts';
import type { TracePoint } from '../../kernel/model/context.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import { advance, walk } from '../episode.ts';
import { asSteps, rerun } from '../rerun.ts';
import type { Run } from '../run.ts';

interface Frame {
  readonly vessel: Vessel;
  readonly trace: readonly TracePoint[];
}

/** Longer runs are drawn from the ends of their steps, since the curves inside would be under a pixel wide. */
const MOST_TRACED_STEPS = 200;

const framesByRun = new WeakMap<Run, Frame[]>();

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

/**
 * Takes the actions that the run has not yet taken, and gives the number of each step. The frames of a long run are kept
 * on the way, so that it need not be run again for them.
 */
export function* runKeepingFrames(run: Run, actions: readonly Json[]): Generator<number> {
  const frames = run.records.length === 0 ? [untraced(run.vessel)] : framesByRun.get(run);
  const isLong = Math.min(actions.length, run.world.card.task.budget) > MOST_TRACED_STEPS;
  if (frames && isLong) framesByRun.set(run, frames);
  for (const { step } of rerun(run, asSteps(actions.slice(run.records.length)))) {
    if (isLong) frames?.push(untraced(run.vessel));
    yield step;
  }
  // An episode that its task ended early may be short enough to trace after all.
  if (isLong && run.records.length <= MOST_TRACED_STEPS) framesByRun.delete(run);
}
