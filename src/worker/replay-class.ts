// One row of a class's table. Its figures are those of the replay, not those that the file claims.
import type { Json } from '../contract/json.ts';
import { briefly, type LawsAndCard } from '../contract/world-differences.ts';
import type { Header } from '../formats/record.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { hashJson } from '../kernel/numerics/hash.ts';
import {
  arePlain,
  type Conditions,
  changesInWords,
  conditionsIn,
  conditionsInWords,
  feedbackInWords,
} from '../study/conditions.ts';
import { conditionsInFile } from '../study/conditions-in-file.ts';
import { dealerOf, type LessonAtHand, type Marking, markHandIn } from '../study/lesson/hand-in.ts';
import { bundledNamesake } from '../study/namesake.ts';
import { replaying } from '../study/replay.ts';
import type { Cause } from '../study/replay-causes.ts';
import type { Imported } from '../study/replay-peer.ts';
import { NO_STEPS, type Tally, tallied } from '../study/replay-tally.ts';
import type { Run } from '../study/run.ts';
import { worldName } from './replay-pairing.ts';

/** A world as the table compares it with others. */
export interface ClassWorld extends LawsAndCard {
  readonly name: string;
  /** The same for two worlds just if their laws and contract are. */
  readonly id: string;
  /** The first digits of its identities, as every export writes them. */
  readonly worldId: string;
  readonly contractId: string;
  /** A lesson at hand deals it to some students. */
  readonly dealt: boolean;
}

export interface Checked extends Tally {
  readonly verdict: 'verified' | 'peer' | Cause['kind'];
  readonly detail: string;
  /** The student's, or the agent's. */
  readonly name: string | null;
  readonly world: string;
  /** Null if the world cannot be built. */
  readonly built: ClassWorld | null;
  /** How it differs from the bundled world whose name it bears, if at all, and that one's seeds. */
  readonly namesake: { readonly changes: string; readonly seeds: readonly number[] } | null;
  /** No law was changed during the run, and feedback was as measured. */
  readonly plain: boolean;
  readonly seed: number;
  readonly changes: string;
  readonly feedback: string;
  readonly steps: number;
  /** Null if the world cannot be built. */
  readonly finished: boolean | null;
  /** The same for two runs just if their world, seed, conditions and actions are, whoever made them. */
  readonly likeness: string | null;
  readonly marking: Marking | null;
}

const CAUSES_TOLD = 3;

type Facts = Omit<Checked, keyof Tally | 'verdict' | 'detail' | 'steps' | 'likeness' | 'marking'>;

export function classWorld(world: CompiledWorld, lessons: readonly LessonAtHand[]): ClassWorld {
  const { worldId, contractId, laws, card } = world;
  const dealt = Boolean(dealerOf({ identities: { world: worldId, contract: contractId } }, lessons));
  const short = { worldId: worldId.slice(0, 12), contractId: contractId.slice(0, 12) };
  return {
    name: card.task.id,
    id: `world ${short.worldId}, contract ${short.contractId}`,
    ...short,
    dealt,
    laws,
    card,
  };
}

function namesakeOf(world: CompiledWorld): Checked['namesake'] {
  const bundled = bundledNamesake(world);
  return bundled ? { changes: briefly(bundled.changes), seeds: bundled.world.card.task.seeds } : null;
}

function factsOf(header: Header, conditions: Conditions, run: Run | null, lessons: readonly LessonAtHand[]): Facts {
  return {
    name: header.agent,
    world: worldName(header),
    built: run && classWorld(run.world, lessons),
    namesake: run && namesakeOf(run.world),
    plain: arePlain(conditions),
    seed: header.seed,
    changes: changesInWords(conditions.changes),
    feedback: feedbackInWords(header.feedback),
    finished: run?.ended ?? null,
  };
}

function conditionNotes(conditions: Conditions): string[] {
  return arePlain(conditions) ? [] : [conditionsInWords(conditions)];
}

export function checkRun(
  trajectory: Trajectory,
  known: readonly CompiledWorld[],
  lessons: readonly LessonAtHand[],
): Checked {
  const { header, lines } = trajectory;
  const steps = replaying(trajectory, { known, retain: false });
  let actions: Json = null;
  let next = steps.next();
  for (; !next.done; next = steps.next()) actions = hashJson([actions, next.value.replayed?.action ?? null]);
  const { exact, causes, run, tally } = next.value;
  const marking = markHandIn(trajectory, () => lessons);
  const conditions = conditionsInFile(trajectory);
  const messages = causes.slice(0, CAUSES_TOLD).map(({ message }) => message);
  return {
    ...tally,
    ...factsOf(header, conditions, run, lessons),
    verdict: exact ? 'verified' : causes[0].kind,
    detail: [...messages, ...conditionNotes(conditions)].join(' '),
    steps: lines.length,
    likeness: run && hashJson([run.header.identities.unit, actions]),
    marking,
  };
}

export function checkImported({ run }: Imported): Checked {
  return {
    ...run.records.reduce((tally, record) => tallied(tally, record), NO_STEPS),
    ...factsOf(run.header, conditionsIn(run.header, run.records.at(-1)), run, []),
    verdict: 'peer',
    detail: 'A trajectory of the Python package cannot be verified. The figures are those of its actions run here.',
    steps: run.records.length,
    likeness: null,
    marking: null,
  };
}
