import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { conditionsOf, recordAt, type Trajectory, trajectoryOf } from '../formats/trajectory.ts';
import { objectIn } from '../formats/trajectory-lines.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import { type Difference, differences } from './differences.ts';
import { reconcile } from './reconcile.ts';
import type { Header, StepRecord } from './record.ts';
import { type Cause, Diagnosis, listed, modelCause, worldDifferences } from './replay-causes.ts';
import { intervened, Run } from './run.ts';

/** Step 0 is the header, and the step after the last is the closing line. */
export interface Mismatch extends Difference {
  readonly step: number;
}

export interface Unreconciled {
  readonly step: number;
  readonly faults: readonly string[];
}

export interface Replay {
  /** Every field agrees and the file is whole. */
  readonly exact: boolean;
  readonly complete: boolean;
  /** In order, and at most the first `KEPT`. `compareStep` gives those of any step. */
  readonly mismatches: readonly Mismatch[];
  readonly differingSteps: readonly number[];
  /** What went wrong, first cause first. A difference that follows from an earlier one is no cause. */
  readonly causes: readonly Cause[];
  /** Steps whose recorded ledger and receipt do not add up: at most the first `KEPT`. */
  readonly unreconciled: readonly Unreconciled[];
  /** How the world given as `against` differs from the recorded one, whether or not the run shows it. */
  readonly worldChanges: readonly string[];
  /** Null if the header's world could not be built. */
  readonly run: Run | null;
}

export interface ReplayOptions {
  /** Replays on this world in place of the recorded one. The header and the chain are then not compared. */
  readonly against?: CompiledWorld;
  /** Worlds that may be the original of an edited header, beside the bundled ones. They let the law be named. */
  readonly known?: readonly CompiledWorld[];
  readonly kinds?: readonly ComponentKind[];
  /** False keeps no replayed record. The verdict's `run` then has its header and closing only. */
  readonly retain?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface ReplayedStep {
  readonly step: number;
  readonly recorded: JsonObject;
  /** Undefined if the episode had ended. */
  readonly replayed: StepRecord | undefined;
  readonly differs: boolean;
}

const KEPT = 1000;
const PROGRESS_INTERVAL = 250;

export function recordedWorld(header: Header, kinds?: readonly ComponentKind[]): Result<CompiledWorld> {
  const compilation = compileWorld(header.world, kinds);
  return compilation.accepted ? ok(compilation.world) : fail(compilation.diagnostics[0].message);
}

function startRun(header: Header, world: Result<CompiledWorld>, retain: boolean): Result<Run> {
  if (!world.ok) return world;
  const { interventions } = header;
  for (const from of new Set(interventions.map(({ experiment }) => experiment))) {
    const changed = intervened(
      world.value,
      interventions.filter(({ experiment }) => experiment <= from),
    );
    if (!changed.ok) return changed;
  }
  return ok(new Run(world.value, { ...conditionsOf(header), retain }));
}

export function compareStep(
  recorded: JsonObject,
  replayed: StepRecord | JsonObject | undefined,
  withChain = true,
): Difference[] {
  if (!replayed) return [{ path: 'step', recorded: recorded.step ?? null, replayed: null, absent: 'replayed' }];
  return differences(recorded, replayed).filter(({ path }) => withChain || path !== 'hash');
}

export function compareClosing(recorded: JsonObject | null, replayed: object, withChain = true): Difference[] {
  if (!recorded) return [{ path: 'closing', recorded: null, replayed, absent: 'recorded' }];
  return differences(recorded, replayed).filter(({ path }) => withChain || path !== 'chain');
}

/** Our lines start with what was submitted. The rest need not be parsed if the replay gives the same text. */
function submissionIn(line: string): JsonObject {
  const start = objectIn(`${line.slice(0, Math.max(0, line.indexOf(',"environment_outcome":')))}}`);
  return start && 'action' in start && 'validations' in start ? start : JSON.parse(line);
}

function resubmit(run: Run, line: string): StepRecord | undefined {
  const { action, validations } = submissionIn(line);
  return run.step(action, typeof validations === 'number' && Number.isFinite(validations) ? validations : 0);
}

function unbuilt({ closing }: Trajectory, reason: string, against: boolean): Replay {
  const what = against
    ? "The header's interventions cannot be made in this world."
    : 'The world in the header cannot be built.';
  return {
    exact: false,
    complete: closing !== null,
    mismatches: [{ step: 0, path: 'world', recorded: 'a world that ran', replayed: reason }],
    differingSteps: [0],
    causes: [{ kind: 'other_world', step: 0, diverges: true, message: `${what} ${reason}` }],
    unreconciled: [],
    worldChanges: [],
    run: null,
  };
}

function otherWorld(changes: readonly string[]): Cause | undefined {
  const message = `The run was made in another world: ${listed(changes)}.`;
  return changes.length > 0 ? { kind: 'other_world', step: 0, diverges: true, message } : undefined;
}

/** `replay`, one step at a time, so that the caller can look at each, pause or stop. */
export function* replaying(trajectory: Trajectory, options: ReplayOptions = {}): Generator<ReplayedStep, Replay> {
  const { header, lines, closing } = trajectory;
  const { against, known = [], kinds, retain = true } = options;
  const original = recordedWorld(header, kinds);
  const started = startRun(header, against ? ok(against) : original, retain);
  if (!started.ok) return unbuilt(trajectory, started.reason, against !== undefined);
  const run = started.value;

  const worldChanges = against && original.ok ? worldDifferences(original.value, against) : [];
  const diagnosis = new Diagnosis(trajectory, !against, otherWorld(worldChanges) ?? modelCause(header, run.header));
  const mismatches: Mismatch[] = [];
  const differingSteps: number[] = [];
  const unreconciled: Unreconciled[] = [];
  const noted = (step: number, found: readonly Difference[]): readonly Difference[] => {
    if (found.length > 0) differingSteps.push(step);
    mismatches.push(...found.slice(0, KEPT - mismatches.length).map((entry) => ({ step, ...entry })));
    return found;
  };

  if (!against) diagnosis.header(noted(0, differences(header, run.header)), run, known);
  let previous: JsonObject | undefined;
  for (let step = 1; step <= lines.length; step++) {
    const replayed = resubmit(run, lines[step - 1]);
    const same = JSON.stringify(replayed) === lines[step - 1];
    const recorded = same ? (replayed as unknown as JsonObject) : recordAt(trajectory, step);
    const found = same ? [] : compareStep(recorded, replayed, !against);
    diagnosis.step(step, recorded, noted(step, found), replayed !== undefined);
    const faults = unreconciled.length < KEPT ? reconcile(previous, recorded) : [];
    if (faults.length > 0) unreconciled.push({ step, faults });
    previous = recorded;
    yield { step, recorded, replayed, differs: found.length > 0 };
  }
  diagnosis.closing(noted(lines.length + 1, compareClosing(closing, run.closing, !against)));

  const { causes } = diagnosis;
  const exact = differingSteps.length === 0;
  return { exact, complete: closing !== null, mismatches, differingSteps, causes, unreconciled, worldChanges, run };
}

/** Rebuilds the world, submits every recorded action again, and compares every field at zero tolerance. */
export function replay(trajectory: Trajectory, options: ReplayOptions = {}): Replay {
  const steps = replaying(trajectory, options);
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
    if (next.value.step % PROGRESS_INTERVAL === 0) options.onProgress?.(next.value.step, trajectory.lines.length);
  }
}

/** Replays a run that is still in memory, from its own record. */
export function replayRun(run: Run): Replay {
  return replay(trajectoryOf(run), { kinds: run.world.kinds });
}
