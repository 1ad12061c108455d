// The action list on the bench, and the edits that can be made to it.
import type { Json } from '../../contract/json.ts';
import type { RunSpec } from '../../worker/bench.ts';

export interface Branch {
  readonly name: string;
  readonly actions: readonly Json[];
  /** The one that it was left on, if that is known. */
  readonly seed?: number;
}

export interface Steps {
  readonly actions: readonly Json[];
  /** The world's protocol that the actions came from. */
  readonly protocol: string | null;
  /** Until they are edited, the actions follow that protocol as the world's text changes. */
  readonly edited: boolean;
  /** Unsaved lists that made way for another, oldest first. */
  readonly branches: readonly Branch[];
}

export interface Work extends Steps {
  readonly seed: number;
}

export type Protocols = ReadonlyMap<string, readonly Json[]>;

export const NO_WORK: Work = { seed: 0, actions: [], protocol: null, edited: false, branches: [] };

/** As they are stored. */
export function apart({ seed, ...steps }: Work): { readonly seed: number; readonly steps: Steps } {
  return { seed, steps };
}

/** How many actions the two lists begin with alike. */
export function sharedLength(a: readonly Json[], b: readonly Json[]): number {
  const parting = a.findIndex((action, at) => action !== b[at] && JSON.stringify(action) !== JSON.stringify(b[at]));
  return parting < 0 ? a.length : parting;
}

/** How many steps of the two runs have the same outcome. Who is named as their agent changes none. */
export function stepsInCommon(a: RunSpec, b: RunSpec): number {
  const conditionsOf = ({ seed, options }: RunSpec): string => JSON.stringify({ ...options, seed, agent: undefined });
  return a.worldText === b.worldText && conditionsOf(a) === conditionsOf(b) ? sharedLength(a.actions, b.actions) : 0;
}

export function startsWith(actions: readonly Json[], start: readonly Json[]): boolean {
  return sharedLength(start, actions) === start.length;
}

export function same(a: readonly Json[], b: readonly Json[]): boolean {
  return a === b || (a.length === b.length && startsWith(a, b));
}

/**
 * Unedited work takes up its protocol as it now stands, or the world's first if it has none.
 * If its protocol has left the world, the actions stay, as the user's own.
 */
export function following(work: Work, protocols: Protocols | null): Work {
  if (work.edited || !protocols) return work;
  const named = work.protocol !== null && protocols.has(work.protocol) ? work.protocol : undefined;
  if (named === undefined && work.actions.length > 0) return { ...work, edited: true };
  const protocol = named ?? [...protocols.keys()][0];
  const actions = protocols.get(protocol) ?? [];
  return { ...work, protocol: protocol ?? null, actions: same(actions, work.actions) ? work.actions : actions };
}

/** For a student: a saved protocol is a solution, so only what was made by hand is shown. */
export function withoutProtocols(work: Work): Work {
  return { ...work, protocol: null, actions: work.edited ? work.actions : NO_WORK.actions };
}

export function withBranch(branches: readonly Branch[], added: Omit<Branch, 'name'>): readonly Branch[] {
  const { actions } = added;
  if (actions.length === 0 || branches.some((branch) => same(branch.actions, actions))) return branches;
  const number = Number(branches.at(-1)?.name.replace(/\D/g, '') ?? 0) + 1;
  return [...branches, { ...added, name: `Branch ${number}` }];
}

/** Keeps an edited list among the branches, so that it can be replaced and not lost. */
function shelved(work: Work): Work {
  const { edited, actions, seed } = work;
  if (!edited) return work;
  const branches = withBranch(work.branches, { actions });
  return {
    ...work,
    branches: branches.map((branch) => (same(branch.actions, actions) ? { ...branch, seed } : branch)),
  };
}

/** Of two tabs' steps the later stay on the bench, and all that only the earlier had become branches. */
export function joined(later: Steps, earlier: Steps): Steps {
  const displaced = earlier.edited && !(later.edited && startsWith(later.actions, earlier.actions));
  const lists = [...earlier.branches, ...(displaced ? [{ actions: earlier.actions }] : [])];
  return { ...later, branches: lists.reduce(withBranch, later.branches) };
}

/** The branch that the bench is showing, unchanged. */
export function branchShown({ edited, branches, actions }: Work): Branch | undefined {
  return edited ? branches.find((branch) => same(branch.actions, actions)) : undefined;
}

/** Deletes the branch that is showing, and leaves the bench empty. */
export function pruned(work: Work): Work {
  const shown = branchShown(work);
  return { ...work, actions: [], protocol: null, branches: work.branches.filter((branch) => branch !== shown) };
}

function withActions(work: Work, actions: readonly Json[]): Work {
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
