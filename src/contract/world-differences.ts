// How two worlds differ, in words.

import { type Difference, differences } from './differences.ts';
import { isObject, type Json, type JsonObject } from './json.ts';
import type { TaskCard } from './task.ts';

/** All that two worlds are compared by. It is plain data, so a page may keep it. */
export interface LawsAndCard {
  readonly laws: JsonObject;
  readonly card: TaskCard;
}

export interface WorldDifferences {
  readonly laws: readonly string[];
  /** In the task card, which is all that an agent is told. */
  readonly task: readonly string[];
}

const NAMED_AT_MOST = 3;
const LONGEST_VALUE = 80;

export function listed(items: readonly string[]): string {
  const more = items.length - NAMED_AT_MOST;
  return items.slice(0, NAMED_AT_MOST).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** Both values as JSON, unless one is too long for a sentence. */
export function shortValues({ recorded, replayed }: Difference): readonly string[] | undefined {
  const values = [recorded, replayed].map((value) => JSON.stringify(value));
  return values.every(({ length }) => length <= LONGEST_VALUE) ? values : undefined;
}

function changeInWords(difference: Difference): string {
  const { path, absent } = difference;
  const values = shortValues(difference);
  if (!absent) return values ? `${path} was ${values[0]} and is ${values[1]}` : `${path} was changed`;
  const [deed, value] = absent === 'recorded' ? ['added', values?.[1]] : ['removed', values?.[0]];
  return `${path}${value ? ` (${value})` : ''} was ${deed}`;
}

function nameOf(item: Json): string | undefined {
  const name = isObject(item) ? (item.name ?? item.kind) : undefined;
  return typeof name === 'string' ? name : undefined;
}

/** A list of named things as a mapping, so that one more of them is one difference and shifts no other. */
function byName(value: unknown): unknown {
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, byName(item)]));
  if (!Array.isArray(value)) return value;
  const names = value.map(nameOf);
  const named = !names.includes(undefined) && new Set(names).size === names.length;
  return named ? Object.fromEntries(value.map((item, i) => [names[i], byName(item)])) : value;
}

function taskDifferences({ card: one }: LawsAndCard, { card: other }: LawsAndCard): Difference[] {
  const found = differences(byName(one), byName(other));
  // What is left is a list in another order.
  return found.length > 0 ? found : differences(one, other);
}

export function worldDifferences(recorded: LawsAndCard, other: LawsAndCard, inWords = changeInWords): WorldDifferences {
  return {
    laws: differences(recorded.laws, other.laws).map(inWords),
    task: taskDifferences(recorded, other).map(inWords),
  };
}

/** The first few of them, for a sentence. Empty if there are none. */
export function briefly({ laws, task }: WorldDifferences): string {
  return listed([...laws, ...task]);
}

/** Says so if the task does not list this seed. */
export function seedRemark(seed: number, taskSeeds: readonly number[]): string | undefined {
  if (taskSeeds.includes(seed)) return undefined;
  return `Seed ${seed} is not one of the task’s seeds (${listed(taskSeeds.map(String))}).`;
}
