import { type Difference, differences, meantDifferences } from '../contract/differences.ts';
import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { splitHandIn } from '../formats/hand-in.ts';
import type { Header, StepRecord } from '../formats/record.ts';
import { recordAt, type Trajectory, trajectoryOf } from '../formats/trajectory.ts';
import { objectIn } from '../formats/trajectory-lines.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import { reconcile } from './reconcile.ts';
import { type Against, optionsUnder, otherWorld, setupMismatches } from './replay-against.ts';
import { type Cause, Diagnosis, EDITED_ANSWERS } from './replay-causes.ts';
import { NO_STEPS, type Tally, tallied } from './replay-tally.ts';
import { rerun, runOptionsOf } from './rerun.ts';
import { type OnProgress, type Run, startRun } from './run.ts';
import { replayedClosing } from './sealed/epilogue.ts';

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
  readonly inClosing: readonly Difference[];
  readonly differingSteps: readonly number[];
  /** What went wrong, first cause first. A difference that follows from an earlier one is no cause. */
  readonly causes: readonly Cause[];
  /** Steps whose recorded ledger and receipt do not add up: at most the first `KEPT`. */
  readonly unreconciled: readonly Unreconciled[];
  readonly tally: Tally;
  /** On the world given as `against`, or else on the header's. Null if that could not be built. */
  readonly run: Run | null;
}

export interface ReplayOptions {
  /** The file must replay in its own world, and give the same results in this one. */
  readonly against?: Against;
  /** Worlds that may be the original of an edited header, beside the bundled ones. They let the law be named. */
  readonly known?: readonly CompiledWorld[];
  readonly kinds?: readonly ComponentKind[];
  /** False keeps no replayed record. The verdict's `run` then has its header and closing only. */
  readonly retain?: boolean;
  readonly onProgress?: OnProgress;
}

export interface ReplayedStep {
  readonly step: number;
  readonly recorded: JsonObject;
  /** Undefined if the episode had ended. */
  readonly replayed: StepRecord | undefined;
  readonly differs: boolean;
}

const KEPT = 1000;
export const PROGRESS_INTERVAL = 250;

export function recordedWorld(header: Header, kinds?: readonly ComponentKind[]): Result<CompiledWorld> {
  const compilation = compileWorld(header.world, kinds);
  return compilation.accepted ? ok(compilation.world) : fail(compilation.diagnostics[0].message);
}

/** `prose` names the fields in which any words will do. */
export function compareStep(
  recorded: JsonObject,
  replayed: StepRecord | JsonObject | undefined,
  prose: readonly string[] = [],
): Difference[] {
  if (!replayed) return [{ path: 'step', recorded: recorded.step ?? null, replayed: null, absent: 'replayed' }];
  return meantDifferences(recorded, replayed, prose);
}

function compareClosing(recorded: JsonObject | null, replayed: object): Difference[] {
  if (!recorded) return [{ path: 'closing', recorded: null, replayed, absent: 'recorded' }];
  return differences(recorded, replayed);
}

/** Our lines start with what was submitted. The rest need not be parsed if the replay gives the same text. */
function submissionIn(line: string): JsonObject {
  const start = objectIn(`${line.slice(0, Math.max(0, line.indexOf(',"environment_outcome":')))}}`);
  return start && 'action' in start && 'validations' in start ? start : JSON.parse(line);
}

/** The run's record of the next line, which is undefined once the episode has ended. */
function resubmit(run: Run, line: string): StepRecord | undefined {
  return rerun(run, [submissionIn(line)]).next().value;
}

function unbuilt({ closing }: Trajectory, what: string, reason: string): Replay {
  return {
    exact: false,
    complete: closing !== null,
    mismatches: [{ step: 0, path: 'world', recorded: 'a world that ran', replayed: reason }],
    inClosing: [],
    differingSteps: [0],
    causes: [{ kind: 'other_world', step: 0, diverges: true, message: `${what} ${reason}` }],
    unreconciled: [],
    tally: NO_STEPS,
    run: null,
  };
}

/**
 * The record of a step in the other world, where it is not that in the file's own. The chain starts from the file's
 * header, so only its own world can say what the hash should be.
 */
function departure(own: StepRecord | undefined, other: StepRecord | undefined): { to?: StepRecord } | undefined {
  const to = own && other ? { ...other, hash: own.hash } : other;
  return JSON.stringify(own) === JSON.stringify(to) || differences(own, to).length === 0 ? undefined : { to };
}

/** `replay`, one step at a time, so that the caller can look at each, pause or stop. */
export function* replaying(trajectory: Trajectory, options: ReplayOptions = {}): Generator<ReplayedStep, Replay> {
  const { header, lines, closing } = trajectory;
  const { against, known = [], kinds, retain = true } = options;
  const world = recordedWorld(header, kinds);
  const started = world.ok ? startRun(world.value, { ...runOptionsOf(header), retain }) : world;
  if (!started.ok) return unbuilt(trajectory, 'The world in the header cannot be built.', started.reason);
  const own = started.value;
  const { prose } = own.world.edition;
  const judge = against ? startRun(against.world, { ...optionsUnder(against, header), retain }) : started;
  if (!judge.ok) return unbuilt(trajectory, 'The changes of law cannot be made in this world.', judge.reason);
  const run = judge.value.header.hash === own.header.hash ? own : judge.value;

  const mismatches: Mismatch[] = [];
  const differingSteps: number[] = [];
  const unreconciled: Unreconciled[] = [];
  const note = (step: number, found: readonly Difference[]): void => {
    if (found.length > 0) differingSteps.push(step);
    mismatches.push(...found.slice(0, KEPT - mismatches.length).map((entry) => ({ step, ...entry })));
  };

  const { bare, written, due } = splitHandIn(header);
  const inHeader = differences(bare, own.header);
  const inHandIn = differences(written, due, 'hand_in');
  const setup = setupMismatches(header, run.header);
  const diagnosis = new Diagnosis(trajectory, inHeader, own, against ? [...known, against.world] : known);
  let firstDeparture: number | undefined;
  note(0, [...setup.map(({ difference }) => difference), ...inHeader, ...inHandIn]);

  let tally = NO_STEPS;
  let previous: JsonObject | undefined;
  for (let step = 1; step <= lines.length; step++) {
    const line = lines[step - 1];
    const again = resubmit(own, line);
    const same = JSON.stringify(again) === line;
    const recorded = same ? (again as unknown as JsonObject) : recordAt(trajectory, step);
    const inOwn = same ? [] : compareStep(recorded, again, prose);
    diagnosis.step(step, recorded, inOwn, again);

    const departed = run === own ? undefined : departure(again, resubmit(run, line));
    if (departed) firstDeparture ??= step;
    const inOther = departed ? compareStep(recorded, departed.to, prose) : [];
    const [replayed, found] = inOther.length > 0 ? [departed?.to, inOther] : [again, inOwn];
    note(step, found);
    tally = tallied(tally, departed ? departed.to : again, recorded);

    const faults = unreconciled.length < KEPT ? reconcile(previous, recorded) : [];
    if (faults.length > 0) unreconciled.push({ step, faults });
    previous = recorded;
    yield { step, recorded, replayed, differs: found.length > 0 };
  }
  const inClosing = compareClosing(closing, header.sealed && closing ? replayedClosing(own, closing) : own.closing);
  note(lines.length + 1, inClosing);
  diagnosis.closing(inClosing);
  run.epilogue = own.epilogue;

  // The answers' hash covers the header's, so it says nothing of them once that is wrong.
  const answers = inHandIn.length > 0 && header.hash === own.header.hash ? [EDITED_ANSWERS] : [];
  const foreign = firstDeparture ? otherWorld(own.world, run.world, firstDeparture, setup.length > 0) : [];
  const causes = [...diagnosis.causes, ...answers, ...setup.map(({ cause }) => cause), ...foreign].sort(
    (a, b) => a.step - b.step,
  );
  const [exact, complete] = [differingSteps.length === 0, closing !== null];
  return { exact, complete, mismatches, inClosing, differingSteps, causes, unreconciled, tally, run };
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
export function replayRun(run: Run, options: Pick<ReplayOptions, 'retain' | 'onProgress'> = {}): Replay {
  return replay(trajectoryOf(run), { ...options, kinds: run.world.kinds });
}
