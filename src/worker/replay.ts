import { valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { isPeerTrajectory, type PeerTrajectory, peerTrajectoryFrom } from '../formats/peer-trajectory.ts';
import { trajectoryFile } from '../formats/readable.ts';
import { type Trajectory, trajectoryFrom, trajectoryOf, writeTrajectory } from '../formats/trajectory.ts';
import { readLines } from '../formats/trajectory-lines.ts';
import { readWorld } from '../formats/world.ts';
import { PLANTED_EDITS, type PlantedEdit } from '../study/replay-edits.ts';
import { type Imported, importPeer } from '../study/replay-peer.ts';
import { runOptionsOf } from '../study/rerun.ts';
import { type OnProgress, runActions } from '../study/run.ts';
import { lessonsAtHand } from './lessons.ts';
import { type Checked, type ClassWorld, checkImported, checkRun, classWorld } from './replay-class.ts';
import { compareRuns, compareWithPeer, compareWithReplay } from './replay-modes.ts';
import type { Finding, Pairing, Report } from './replay-pairing.ts';
import { assayedVessel, type ReplayedPlant, replayedPlant } from './replay-plant.ts';
import {
  type FieldDifference,
  firstDifferingNumber,
  type LineDifferences,
  quantitiesOf,
  type StepSide,
  type StepView,
  stepView,
  type Trace,
  tracesOf,
} from './replay-views.ts';
import { inSlices, type Pausable } from './slices.ts';

export type { Checked, ClassWorld, FieldDifference, Finding, LineDifferences, PlantedEdit, StepSide, StepView, Trace };

/** What the user has beside the file. */
export interface AtHand {
  /** The world that is open in Design. */
  readonly worldText: string;
  /** The texts of the user's own lessons. */
  readonly lessons: readonly string[];
}

export interface Question extends AtHand {
  /** Chosen by the page, which asks for steps and traces by it. */
  readonly id: number;
  readonly file: Blob;
  /** `design` holds the run to no changed laws and plain feedback, and `design-as-run` to those of its header. */
  readonly against: 'replay' | 'design' | 'design-as-run' | Blob;
}

export interface Answer extends Report {
  readonly id: number;
  readonly quantities: readonly string[];
  readonly firstNumber: string | null;
  readonly isPlant: boolean;
  /** Null unless there are several vessels. */
  readonly assayed: string | null;
}

type Loaded = { readonly own: Trajectory } | { readonly peer: PeerTrajectory; readonly imported: Imported };

const STOPPED = fail('The replay was stopped.');

/** One pairing is held at a time. Work for any other id is dropped at its next pause. */
let wanted: number | null = null;
let held: Pairing | null = null;

function heldAs(id: number): Pairing | null {
  return id === wanted ? held : null;
}

async function finish<T>(id: number, work: Pausable<T>, onSlice?: (done: number) => void): Promise<Result<T>> {
  const finished = await inSlices(work, () => id === wanted, onSlice);
  return finished === undefined ? STOPPED : ok(finished);
}

/** Null if that pairing is not held until the work is done. */
async function fromHeld<T>(id: number, work: (pairing: Pairing) => Pausable<T>): Promise<T | null> {
  const pairing = heldAs(id);
  const finished = pairing && (await finish(id, work(pairing)));
  return finished?.ok ? finished.value : null;
}

async function load(file: Blob): Promise<Result<Loaded>> {
  const lines = await readLines(file);
  if (!lines.ok) return lines;
  if (!isPeerTrajectory(lines.value)) {
    const own = trajectoryFrom(lines.value);
    return own.ok ? ok({ own: own.value }) : own;
  }
  const peer = peerTrajectoryFrom(lines.value);
  if (!peer.ok) return peer;
  const imported = importPeer(peer.value);
  return imported.ok ? ok({ peer: peer.value, imported: imported.value }) : imported;
}

function ownForm(loaded: Loaded): Trajectory {
  return 'own' in loaded ? loaded.own : trajectoryOf(loaded.imported.run);
}

function withNote(pairing: Result<Pairing>, runs: readonly Loaded[]): Result<Pairing> {
  if (!pairing.ok || !runs.some((run) => 'peer' in run)) return pairing;
  const { report } = pairing.value;
  const note = 'For the Python package’s file, our run of its actions is compared, not its own readings.';
  return ok({ ...pairing.value, report: { ...report, notes: [...report.notes, note] } });
}

async function compare(
  { id, file, against, worldText, lessons }: Question,
  onProgress?: OnProgress,
): Promise<Result<Pairing>> {
  const loaded = await load(file);
  if (!loaded.ok) return loaded;
  const first = loaded.value;
  if ('peer' in first && against === 'replay') return ok(compareWithPeer(first.peer, first.imported));
  const a = ownForm(first);
  const done = (work: Pausable<Pairing>, total: number): Promise<Result<Pairing>> =>
    finish(id, work, (steps) => onProgress?.(steps, total));
  if (against instanceof Blob) {
    const second = await load(against);
    if (!second.ok) return fail(`The second run cannot be opened. ${second.reason}`);
    const b = ownForm(second.value);
    return withNote(await done(compareRuns(a, b), Math.max(a.lines.length, b.lines.length)), [first, second.value]);
  }
  const world = readWorld(worldText);
  if (!world.ok && against !== 'replay') return fail(`The world in Design does not compile. ${world.reason}`);
  const known = world.ok ? [world.value] : [];
  const conditions = against === 'design-as-run' ? runOptionsOf(a.header) : {};
  const options = against === 'replay' ? { known } : { against: { world: known[0], ...conditions } };
  return withNote(await done(compareWithReplay(a, options, lessonsAtHand(lessons)), a.lines.length), [first]);
}

export const replay = {
  async open(question: Question, onProgress?: OnProgress): Promise<Result<Answer>> {
    const { id } = question;
    [wanted, held] = [id, null];
    const pairing = await compare(question, onProgress);
    if (id !== wanted) return STOPPED;
    if (!pairing.ok) return pairing;
    held = pairing.value;
    const world = held.file?.header.world;
    const isPlant = ['vessels', 'lines'].some((section) => valueAt(world, [section]) !== undefined);
    return ok({
      ...held.report,
      id,
      isPlant,
      assayed: isPlant ? assayedVessel(held) : null,
      quantities: quantitiesOf(held),
      firstNumber: firstDifferingNumber(held),
    });
  },

  /** Stops the work in hand, and frees what is held. */
  close(): void {
    [wanted, held] = [null, null];
  },

  /** Null if that pairing is not held, as after a restart. */
  step(id: number, step: number): StepView | null {
    const pairing = heldAs(id);
    return pairing && stepView(pairing, step);
  },

  plant(id: number, step: number): Promise<ReplayedPlant | null> {
    return fromHeld(id, (pairing) => replayedPlant(pairing, step));
  },

  traces(id: number, paths: readonly string[]): Promise<Trace[] | null> {
    return fromHeld(id, (pairing) => tracesOf(pairing, paths));
  },

  async check(file: Blob, { worldText, lessons }: AtHand): Promise<Result<Checked>> {
    const loaded = await load(file);
    if (!loaded.ok) return loaded;
    if ('peer' in loaded.value) return ok(checkImported(loaded.value.imported));
    const world = readWorld(worldText);
    return ok(checkRun(loaded.value.own, world.ok ? [world.value] : [], lessonsAtHand(lessons)));
  },

  /** The world in Design, for a class's table to be held to. */
  classWorld({ worldText, lessons }: AtHand): Result<ClassWorld> {
    const world = readWorld(worldText);
    if (!world.ok) return fail(`The world in Design does not compile. ${world.reason}`);
    return ok(classWorld(world.value, lessonsAtHand(lessons)));
  },

  /** A trajectory of the Python package as one of ours. */
  async imported(file: Blob): Promise<Result<Blob>> {
    const loaded = await load(file);
    if (!loaded.ok) return loaded;
    return 'peer' in loaded.value ? trajectoryFile(loaded.value.imported.run) : ok(file);
  },

  /** A run of the world's first protocol, or else of its outline, with one edit planted in it. */
  example(worldText: string, edit: PlantedEdit): Result<Blob> {
    const world = readWorld(worldText);
    if (!world.ok) return fail(`The world in Design does not compile. ${world.reason}`);
    const { protocols, card } = world.value;
    const actions = Object.values(protocols).find((protocol) => protocol.length > 0) ?? card.task.outline;
    return ok(new Blob([writeTrajectory(PLANTED_EDITS[edit](trajectoryOf(runActions(world.value, actions))))]));
  },
};
