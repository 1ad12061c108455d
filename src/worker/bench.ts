import type { Json } from '../contract/json.ts';
import type { Validation } from '../contract/reply.ts';
import { ok, type Result } from '../contract/result.ts';
import { readActions } from '../formats/actions.ts';
import { dryRun } from '../kernel/runtime/transaction.ts';
import type { Run } from '../study/run.ts';
import { inspect } from './bench-inspect.ts';
import { asMeasured, measuring } from './bench-measured.ts';
import { publicStep, type StepMark, stepMarks } from './bench-public.ts';
import { type ReadingSeries, readingSeries, type Titration, titrationsOf } from './bench-readings.ts';
import { type StateSeries, stateSeries, TRACED_STEPS, tracing } from './bench-series.ts';
import { type StepView, stepView } from './bench-step.ts';
import { keeping, keptRun, type RunSpec } from './runs.ts';
import { asPass, inSlices, LatestWork, type Pass, type Pausable } from './slices.ts';

export type { Plot, Readout } from '../kernel/model/display.ts';
export type { PublicStep } from './bench-public.ts';
export type { VesselColumns } from './bench-series.ts';
export type { ShelfView } from './bench-shelf.ts';
export type { EvaluatorStep, Snapshot, StageDisplay, VesselStep } from './bench-step.ts';
export type { ReadingSeries, RunSpec, StateSeries, StepMark, StepView, Titration };

export type Audience = 'evaluator' | 'agent';

export type BenchProgress = Pass<'run' | 'measured' | 'charts'>;

export interface Overview {
  readonly id: string;
  readonly marks: readonly StepMark[];
  readonly ended: boolean;
  readonly readings: readonly ReadingSeries[];
  readonly titrations: readonly Titration[];
  /** Null in the agent's view. */
  readonly state: StateSeries | null;
  /** The step that was asked for with the run, if one was. */
  readonly view?: StepView;
}

function validationAfter(run: Run, step: number, action: Json): Validation {
  if (step >= run.records.length) return run.validate(action);
  const { scenario, state } = inspect(run, step + 1);
  return dryRun(scenario, state, action);
}

function viewOf(run: Run, step: number, audience: Audience, vessel?: string): StepView {
  const within = Math.min(step, run.records.length);
  if (audience === 'evaluator') return stepView(asMeasured(run, within), within, vessel);
  return { ...publicStep(run, within), evaluator: null, altered: run.header.feedback !== null };
}

function* opening(
  spec: RunSpec,
  audience: Audience,
  step?: number,
  vessel?: string,
): Pausable<Result<Overview>, BenchProgress> {
  const kept = yield* asPass('run', spec.actions.length, keeping(spec));
  if (!kept.ok) return kept;
  const { id, run } = kept.value;
  if (audience === 'evaluator') {
    const { length } = run.records;
    yield* asPass('measured', length, measuring(run));
    yield* asPass('charts', Math.min(length, TRACED_STEPS), tracing(asMeasured(run), vessel));
    // In a pause another call may have extended the run.
    if (run.records.length > length) return yield* opening(spec, audience, step, vessel);
  }
  const shown = audience === 'evaluator' ? asMeasured(run) : run;
  const state = audience === 'evaluator' ? stateSeries(shown, vessel) : null;
  const view = step === undefined ? undefined : viewOf(run, step, audience, vessel);
  return ok({
    id,
    marks: stepMarks(run),
    ended: run.ended,
    readings: readingSeries(shown),
    titrations: titrationsOf(shown),
    state,
    view,
  });
}

const openings = new LatestWork();

/** A call that takes an `id` gives undefined if that run is no longer kept. */
export const bench = {
  readActions,

  /** Undefined if a later call overtook this one, or it was withdrawn. */
  open(
    spec: RunSpec,
    audience: Audience,
    step?: number,
    vessel?: string,
    onProgress?: (progress: BenchProgress) => void,
  ): Promise<Result<Overview> | undefined> {
    return openings.do(opening(spec, audience, step, vessel), onProgress);
  },

  /** The run that was last asked for is no longer wanted. */
  withdraw: (): void => openings.withdraw(),

  /** The new id of a run that was let go. It overtakes no run that is being opened. */
  async remake(spec: RunSpec): Promise<string | undefined> {
    const kept = await inSlices(keeping(spec));
    return kept.ok ? kept.value.id : undefined;
  },

  step(id: string, step: number, audience: Audience, vessel?: string): StepView | undefined {
    const run = keptRun(id);
    return run && viewOf(run, step, audience, vessel);
  },

  validate(id: string, afterStep: number, action: Json): Validation | undefined {
    const run = keptRun(id);
    return run && validationAfter(run, afterStep, action);
  },
};
