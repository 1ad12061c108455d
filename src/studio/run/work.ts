// The action list on the bench, and the edits that can be made to it.
import type { Json } from '../../contract/json.ts';

export interface Branch {
  readonly name: string;
  readonly actions: readonly Json[];
}

export interface Work {
  readonly seed: number;
  readonly actions: readonly Json[];
  /** The world's protocol that the actions came from. */
  readonly protocol: string | null;
  /** Until they are edited, the actions follow that protocol as the world's text changes. */
  readonly edited: boolean;
  /** Unsaved lists that made way for another, oldest first. */
  readonly branches: readonly Branch[];
}

export type Protocols = ReadonlyMap<string, readonly Json[]>;

export const NO_WORK: Work = { seed: 0, actions: [], protocol: null, edited: false, branches: [] };

const MOST_BRANCHES = 20;

function same(a: readonly Json[], b: readonly Json[]): boolean {
  return a === b || (a.length === b.length && JSON.stringify(a) === JSON.stringify(b));
}

/** Unedited work takes up its protocol as it now stands, or else the world's first. */
export function following(work: Work, protocols: Protocols | null): Work {
  if (work.edited || !protocols) return work;
  const protocol = work.protocol !== null && protocols.has(work.protocol) ? work.protocol : [...protocols.keys()][0];
  const actions = protocols.get(protocol) ?? [];
  return { ...work, protocol: protocol ?? null, actions: same(actions, work.actions) ? work.actions : actions };
}

/** Keeps an edited list among the branches, so that it can be replaced and not lost. */
export function shelved(work: Work): Work {
  const { actions, branches, edited } = work;
  if (!edited || actions.length === 0 || branches.some((branch) => same(branch.actions, actions))) return work;
  const number = Number(branches.at(-1)?.name.replace(/\D/g, '') ?? 0) + 1;
  return { ...work, branches: [...branches, { name: `Branch ${number}`, actions }].slice(-MOST_BRANCHES) };
}

export function withActions(work: Work, actions: readonly Json[]): Work {
  return { ...work, actions, edited: true };
}

/** Puts another list on the bench. One that is no protocol of the world counts as edited. */
export function switched(work: Work, actions: readonly Json[], protocol: string | null = null): Work {
  return { ...shelved(work), actions, protocol, edited: protocol === null };
}

/** Takes out `count` actions after `step`, and puts `added` in their place. */
export function spliced(work: Work, step: number, count: number, ...added: Json[]): Work {
  return withActions(work, [...work.actions.slice(0, step), ...added, ...work.actions.slice(step + count)]);
}

/** Steps count from 1. */
export function moved(work: Work, from: number, to: number): Work {
  return spliced(spliced(work, from - 1, 1), to - 1, 0, work.actions[from - 1]);
}

/** Keeps the actions up to `step` and goes on with `added`. */
export function branched(work: Work, step: number, ...added: Json[]): Work {
  return spliced(shelved(work), step, work.actions.length, ...added);
}
