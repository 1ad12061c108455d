// Finds the species and reactions that two worlds hold under other names, so that a rename is told as one.
import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { renameInEquation } from '../../kernel/components/reaction/equation-rename.ts';
import { sameJson } from './change.ts';

type Pair = readonly [from: string, to: string];

export interface Renames {
  readonly pairs: readonly Pair[];
  /** The earlier world, with its laws under the later names. */
  readonly renamed: CompiledWorld;
  /** An earlier path, in the later names. */
  pathOf(path: string): string;
}

function rowsOf({ laws }: CompiledWorld, table: string): JsonObject {
  const rows = (table === 'species' && laws.substances) || valueAt(laws, ['reaction', table]);
  return isObject(rows) ? rows : {};
}

/** Each row that went, with one that came and is alike. */
function paired(before: JsonObject, after: JsonObject, alike: (was: Json, is: Json) => boolean): Pair[] {
  const came = new Set(Object.keys(after).filter((id) => !Object.hasOwn(before, id)));
  return Object.keys(before).flatMap((from): Pair[] => {
    const to = Object.hasOwn(after, from) ? undefined : [...came].find((id) => alike(before[from], after[id]));
    return to !== undefined && came.delete(to) ? [[from, to]] : [];
  });
}

export function renamesBetween(before: CompiledWorld, after: CompiledWorld): Renames {
  const species = paired(rowsOf(before, 'species'), rowsOf(after, 'species'), sameJson);
  const ids = [...Object.keys(rowsOf(before, 'species')), ...species.map(([, to]) => to)];
  const equationOf = (was: unknown): string =>
    species.reduce((text, [from, to]) => renameInEquation(text, ids, from, to), String(was));
  const reactions = paired(
    rowsOf(before, 'reactions'),
    rowsOf(after, 'reactions'),
    (was, is) => equationOf(valueAt(was, ['equation'])) === valueAt(is, ['equation']),
  );
  const pairs = [...species, ...reactions];

  const keyIn = (later: Json | undefined, key: string): string => {
    const has = (name: string): boolean => valueAt(later, [name]) !== undefined;
    return pairs.find(([from, to]) => from === key && !has(from) && has(to))?.[1] ?? key;
  };
  const inLaterNames = (was: Json, later: Json | undefined, key?: string): Json => {
    if (key === 'equation' && typeof was === 'string') return equationOf(was);
    if (!isObject(was)) return species.find(([from, to]) => was === from && later === to)?.[1] ?? was;
    const entries = Object.entries(was).map(([old, inner]) => {
      const name = keyIn(later, old);
      return [name, inLaterNames(inner, valueAt(later, [name]), name)];
    });
    return Object.fromEntries(entries);
  };
  return {
    pairs,
    renamed: { ...before, laws: inLaterNames(before.laws, after.laws) as CompiledWorld['laws'] },
    pathOf: (path) =>
      path
        .split('.')
        .reduce<string[]>((keys, key) => keys.concat(keyIn(valueAt(after.laws, keys), key)), [])
        .join('.'),
  };
}
