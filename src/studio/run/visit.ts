// A run from elsewhere, on a world that need not be the open one.
import type { RunSpec } from '../../worker/bench.ts';
import { NO_WORK, startsWith, type Work } from './work.ts';

export interface Visit {
  readonly name: string;
  /** The run as it came, with its agent and that agent's dry runs. */
  readonly given: RunSpec;
  readonly work: Work;
}

export function visitOf(name: string, given: RunSpec): Visit {
  return { name, given, work: { ...NO_WORK, seed: given.seed, actions: given.actions, edited: true } };
}

export function isAsGiven({ given, work }: Visit): boolean {
  return (
    work.seed === given.seed && work.actions.length === given.actions.length && startsWith(work.actions, given.actions)
  );
}

/** A changed run keeps its feedback and its law changes, but is no longer the agent's. */
export function specOf(visit: Visit): RunSpec {
  const { given, work } = visit;
  if (isAsGiven(visit)) return given;
  const options = { ...given.options, agent: null };
  return { worldText: given.worldText, seed: work.seed, actions: work.actions, options };
}
