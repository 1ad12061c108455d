// Which runs may go into one mean.
import { hashJson } from '../../kernel/numerics/hash.ts';
import { feedbackInWords } from '../conditions.ts';
import type { Campaign } from './profile.ts';
import { type Changes, changesOf, hiddenLawIn, studyChangesInWords } from './study-changes.ts';

/** What sets a run apart from others, beside its seed. */
export interface Setup {
  readonly agent: string;
  readonly split: string;
  readonly task: { readonly id: string; readonly hash: string };
  readonly laws: string;
  readonly feedback: string;
  readonly changes: Changes;
}

export interface Groups<Run> {
  /** By name. */
  readonly members: Map<string, Run[]>;
  /** The groups differ in agent and split alone. */
  readonly alike: boolean;
  /** The changes of law that were taken to be hidden ones. */
  readonly hidden: readonly string[];
}

export function setupOf(campaign: Campaign): Setup {
  const { world, header } = campaign;
  // Two worlds may share an id and set other tasks. The split and its seeds are no part of a task.
  const { split, seeds: _seeds, ...task } = world.card.task;
  return {
    agent: header.agent ?? 'no agent',
    split,
    task: { id: task.id, hash: hashJson({ ...world.card, task }) },
    laws: hashJson(world.laws).slice(0, 6),
    feedback: feedbackInWords(header.feedback),
    changes: changesOf(campaign),
  };
}

function groupBy<T>(items: readonly T[], keyOf: (item: T, index: number) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** The hidden change of each run's study: one for all if that fits, or else one for runs that are otherwise alike. */
function hiddenLaws(runs: readonly Setup[]): (string | undefined)[] {
  const lawIn = (some: readonly Setup[]): string | undefined => hiddenLawIn(some.map(({ changes }) => changes));
  const keyOf = ({ agent, split, task, laws, feedback }: Setup): string =>
    hashJson([agent, split, task.hash, laws, feedback]);
  const shared = lawIn(runs);
  const laws = new Map([...groupBy(runs, keyOf)].map(([key, alike]) => [key, shared ?? lawIn(alike)]));
  return runs.map((run) => laws.get(keyOf(run)));
}

/** A group is named by its agent, and by split, task, laws, feedback and changed laws where those differ. */
export function grouped<Run extends Setup>(runs: readonly Run[]): Groups<Run> {
  const hashOfId = new Map(runs.map(({ task }) => [task.id, task.hash]));
  const sharedIds = new Set(runs.flatMap(({ task }) => (hashOfId.get(task.id) === task.hash ? [] : task.id)));
  const hidden = hiddenLaws(runs);
  const parts = runs.map(({ agent, split, task: { id, hash }, laws, feedback, changes }, index) => [
    agent,
    split,
    sharedIds.has(id) ? `${id} (task ${hash.slice(0, 6)})` : id,
    `laws ${laws}`,
    feedback,
    studyChangesInWords(changes, hidden[index]),
  ]);
  const differs = parts[0].map((part, i) => i === 0 || parts.some((other) => other[i] !== part));
  return {
    members: groupBy(runs, (_, index) => parts[index].filter((_, i) => differs[i]).join(', ')),
    alike: !differs.slice(2).includes(true),
    hidden: [...new Set(hidden.flatMap((law) => law ?? []))],
  };
}
