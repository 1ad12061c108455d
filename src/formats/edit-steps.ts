// Turns edits into others with the same result that disturb less of the text.
import { isObject, type Json, type JsonPath, valueAt } from '../contract/json.ts';
import type { Edit as ValueEdit } from '../kernel/compiler/diagnostics.ts';

export interface Edit extends ValueEdit {
  /** Gives the entry this key, and leaves its value and its place alone. */
  readonly rename?: string;
  /** Puts the value before the list entry that is at this path, instead of over it. */
  readonly insert?: boolean;
}

export function same(one: Json | JsonPath | undefined, other: Json | JsonPath | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The places in a list of the entries that a shorter one lacks. */
function spareIn(longer: readonly Json[], shorter: readonly Json[]): number[] {
  const spare: number[] = [];
  for (const [index, item] of longer.entries()) {
    if (longer.length - spare.length > shorter.length && !same(item, shorter[index - spare.length])) spare.push(index);
  }
  return spare;
}

/** Where the new list is the old one with some entries taken out or put in, each that stays keeps its own lines. */
function listSteps(at: JsonPath, before: readonly Json[], after: readonly Json[]): Edit[] {
  const added = spareIn(after, before);
  const kept = after.filter((_, index) => !added.includes(index));
  if (same(kept, before)) {
    return added.map((index, count) => ({
      at: [...at, index],
      value: after[index],
      insert: index < before.length + count,
    }));
  }
  return [
    ...spareIn(before, after)
      .reverse()
      .map((index) => ({ at: [...at, index] })),
    ...after.map((value, index) => ({ at: [...at, index], value })),
  ];
}

/** A list or an object replaced entry by entry. `undefined` if the two have nothing in common to keep. */
export function entrySteps(at: JsonPath, before: Json, after: Json): Edit[] | undefined {
  if (Array.isArray(before) && Array.isArray(after)) return after.length > 0 ? listSteps(at, before, after) : undefined;
  if (!isObject(before) || !isObject(after) || !Object.keys(after).some((key) => Object.hasOwn(before, key)))
    return undefined;
  return Object.keys({ ...before, ...after }).map((key) => ({ at: [...at, key], value: valueAt(after, [key]) }));
}

/** Copying an entry to a new key beside it, and then removing it, is a rename. */
export function asRename(root: Json, copy: Edit, removal: Edit | undefined): Edit | undefined {
  const key = copy.at.at(-1);
  if (!removal || removal.value !== undefined || removal.rename !== undefined || typeof key !== 'string')
    return undefined;
  const beside = same(copy.at.slice(0, -1), removal.at.slice(0, -1)) && valueAt(root, copy.at) === undefined;
  return beside && copy.value !== undefined && same(copy.value, valueAt(root, removal.at))
    ? { at: removal.at, rename: key }
    : undefined;
}
