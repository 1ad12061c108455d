import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { recordAt, type Trajectory, trajectoryOf } from '../formats/trajectory.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import { type Difference, differences } from './differences.ts';
import { reconcile } from './reconcile.ts';
import type { Header, StepRecord } from './record.ts';
import { type Cause, headerCause, stepCause } from './replay-causes.ts';
import { intervened, Run } from './run.ts';

/** Step 0 is the header, and the step after the last is the closing line. */
export interface Mismatch extends Difference {
  readonly step: number;
}

export interface Replay {
  /** Every field agrees and the file is whole. */
  readonly exact: boolean;
  readonly complete: boolean;
  /** In order, and at most the first `MISMATCHES_KEPT`. `compareStep` gives those of any step. */
  readonly mismatches: readonly Mismatch[];
  readonly differingSteps: readonly number[];
  /** What went wrong, first cause first. A difference that follows from an earlier one is no cause. */
  readonly causes: readonly Cause[];
  /** Steps whose recorded ledger and receipt do not add up. */
  readonly unreconciled: readonly { readonly step: number; readonly faults: readonly string[] }[];
  /** Null if the header's world could not be built. */
  readonly run: Run | null;
}

export interface ReplayOptions {
  /** Replays on this world in place of the recorded one. The header and the chain are then not compared. */
  readonly against?: CompiledWorld;
  readonly kinds?: readonly ComponentKind[];
  readonly onProgress?: (done: number, total: number) => void;
}

const MISMATCHES_KEPT = 1000;
const PROGRESS_INTERVAL = 250;

export function recordedWorld(header: Header, kinds?: readonly ComponentKind[]): Result<CompiledWorld> {
  const compilation = compileWorld(header.world, kinds);
  return compilation.accepted ? ok(compilation.world) : fail(compilation.diagnostics[0].message);
}

function startRun(header: Header, { against, kinds }: ReplayOptions): Result<Run> {
  const world = against ? ok(against) : recordedWorld(header, kinds);
  if (!world.ok) return world;
  const changed = intervened(world.value, header.interventions);
  return changed.ok ? ok(new Run(world.value, header)) : changed;
}

export function compareStep(recorded: JsonObject, replayed: StepRecord | undefined, withChain = true): Difference[] {
  if (!replayed) return [{ path: 'step', recorded: recorded.step ?? null, replayed: null, absent: 'replayed' }];
  return differences(recorded, replayed).filter(({ path }) => withChain || path !== 'hash');
}

function resubmit(run: Run, { action, validations }: JsonObject): StepRecord | undefined {
  return run.step(action, typeof validations === 'number' && Number.isFinite(validations) ? validations : 0);
}

/** Rebuilds the world, submits every recorded action again, and compares every field at zero tolerance. */
export function replay(trajectory: Trajectory, options: ReplayOptions = {}): Replay {
  const { header, lines, closing } = trajectory;
  const { against, kinds, onProgress } = options;
  const mismatches: Mismatch[] = [];
  const differingSteps: number[] = [];
  const causes: Cause[] = [];
  const unreconciled: Replay['unreconciled'][number][] = [];
  const note = (step: number, found: readonly Difference[], cause: () => Cause | undefined): void => {
    if (found.length === 0) return;
    differingSteps.push(step);
    mismatches.push(...found.slice(0, MISMATCHES_KEPT - mismatches.length).map((entry) => ({ step, ...entry })));
    // Once the runs have parted ways, all later differences follow from that.
    const next = causes.at(-1)?.diverges ? undefined : cause();
    if (next) causes.push(next);
  };
  const verdict = (run: Run | null): Replay => ({
    exact: differingSteps.length === 0,
    complete: closing !== null,
    mismatches,
    differingSteps,
    causes,
    unreconciled,
    run,
  });

  const started = startRun(header, options);
  if (!started.ok) {
    const message = `The world in the header cannot be built. ${started.reason}`;
    note(0, [{ path: 'world', recorded: 'a world that ran', replayed: started.reason }], () => ({
      kind: 'other_world',
      step: 0,
      diverges: true,
      message,
    }));
    return verdict(null);
  }
  const run = started.value;
  const inHeader = against ? [] : differences(header, run.header);
  note(0, inHeader, () => headerCause(header, run.header));

  let previous: JsonObject | undefined;
  for (let step = 1; step <= lines.length; step++) {
    const recorded = recordAt(trajectory, step);
    const replayed = resubmit(run, recorded);
    const found = JSON.stringify(replayed) === lines[step - 1] ? [] : compareStep(recorded, replayed, !against);
    const original = against && (() => recordedWorld(header, kinds));
    note(step, found, () => stepCause({ trajectory, step, found, run, original }));
    const faults = reconcile(previous, recorded);
    if (faults.length > 0) unreconciled.push({ step, faults });
    previous = recorded;
    if (step % PROGRESS_INTERVAL === 0) onProgress?.(step, lines.length);
  }

  const end = lines.length + 1;
  if (closing) {
    const found = differences(closing, run.closing).filter(({ path }) => !against || path !== 'chain');
    const message = `The closing line does not belong to these ${lines.length} steps: it was edited, or the last steps were removed or changed.`;
    note(end, found, () => ({ kind: 'changed_steps', step: end, diverges: true, message }));
  } else {
    note(end, [{ path: 'closing', recorded: null, replayed: run.closing, absent: 'recorded' }], () => undefined);
    const message = `The file is incomplete: it stops after step ${lines.length}, with no closing line.`;
    causes.push({ kind: 'incomplete', step: end, diverges: false, message });
  }
  return verdict(run);
}

/** Replays a run that is still in memory, from its own record. */
export function replayRun(run: Run): Replay {
  return replay(trajectoryOf(run), { kinds: run.world.kinds });
}
