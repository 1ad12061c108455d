// The package's public interface, for Node and the browser. All that is exported here is promised to later releases.
import type { Action } from '../contract/action.ts';
import type { Session } from '../contract/reply.ts';
import { ok, type Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { replay } from '../study/replay.ts';
import { publicSide, RunSession } from '../study/session.ts';
import { compiledFrom } from './source.ts';

export type { Action, Field, OperationCard } from '../contract/action.ts';
export type {
  Observation,
  Receipt,
  ResetReply,
  Session,
  StepReply,
  TransactionStatus,
  Validation,
} from '../contract/reply.ts';
export type { Result } from '../contract/result.ts';
export type { TaskCard } from '../contract/task.ts';
export {
  type AgentOptions,
  builtInAgents,
  type ForkOptions,
  type ForkVerdict,
  forkWorld,
  generateWorld,
  profileTrajectory,
  type RunProfile,
  runAgent,
} from './studies.ts';

/** The evaluator's side of a session. Give an agent `session` and keep the rest. */
export interface Recording {
  readonly session: Session;
  /** The latest episode as a trajectory file. It holds the private laws. Null before the first `reset`. */
  trajectory(): string | null;
}

export interface World {
  readonly card: TaskCard;
  readonly protocols: Readonly<Record<string, readonly Action[]>>;
  open(): Recording;
}

export interface ReplayVerdict {
  readonly exact: boolean;
  readonly first_mismatch: {
    readonly step: number;
    readonly path: string;
    readonly recorded: unknown;
    readonly replayed: unknown;
  } | null;
  readonly causes: readonly string[];
}

export function bundledWorlds(): string[] {
  return BUNDLED_WORLDS.map(({ id }) => id);
}

/** Compiles a world from the id of a bundled one, from JSON or YAML text, or from a parsed document. */
export function loadWorld(source: string | object): Result<World> {
  const world = compiledFrom(source);
  if (!world.ok) return world;
  const { card, protocols } = structuredClone({ card: world.value.card, protocols: world.value.protocols });
  return ok({
    card,
    protocols: protocols as World['protocols'],
    open() {
      const session = new RunSession(world.value, { agent: 'library' });
      return { session: publicSide(session), trajectory: () => (session.run ? trajectoryText(session.run) : null) };
    },
  });
}

/** Runs a trajectory file's text again, and compares every field at zero tolerance. */
export function replayTrajectory(text: string): Result<ReplayVerdict> {
  const trajectory = readTrajectory(text);
  if (!trajectory.ok) return trajectory;
  const { exact, mismatches, causes } = replay(trajectory.value);
  return ok({ exact, first_mismatch: mismatches[0] ?? null, causes: causes.map(({ message }) => message) });
}
