// How an edition states the fields that it has. A field that is added later is in no layout, so no hash meets it.
import { isObject } from '../../contract/json.ts';

/**
 * A group names its fields in order, and holds for each item of a list. A number, a text or a list of numbers is a
 * field's default, and `AS_IS` a field that has none. A function gives the layout that suits the value.
 */
export type Layout = typeof AS_IS | number | string | readonly number[] | Group | ((value: unknown) => Layout);

export interface Group {
  readonly [field: string]: Layout;
}

export const AS_IS = null;

export function fields(...names: string[]): Group {
  return Object.fromEntries(names.map((name) => [name, AS_IS]));
}

/** A record whose entries, under any names, all have one layout. */
export function each(entry: Layout): Layout {
  return (record) => {
    if (!isObject(record)) return AS_IS;
    const group: Record<string, Layout> = {};
    for (const name of Object.keys(record)) group[name] = entry;
    return group;
  };
}

function groupFor(layout: Layout, value: unknown): Group | undefined {
  if (typeof layout === 'function') return groupFor(layout(value), value);
  return isObject(layout) ? (layout as Group) : undefined;
}

/** Only the fields that the layout names, in its order. */
export function laidOut<T>(layout: Layout, value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  const group = groupFor(layout, value);
  if (!group) return value;
  if (Array.isArray(value)) return value.map((item) => laidOut(layout, item)) as T;
  const given = value as Readonly<Record<string, unknown>>;
  const kept: Record<string, unknown> = {};
  for (const name in group) {
    const field = given[name];
    if (field === undefined) continue;
    kept[name] = typeof field === 'object' ? laidOut(group[name], field) : field;
  }
  return kept as T;
}

/** What an author wrote, with the layout's defaults for what was left out. What is malformed stays, to be reported. */
export function withDefaults(layout: Layout, given: unknown): unknown {
  if (typeof layout === 'function') return withDefaults(layout(given), given);
  const group = groupFor(layout, given);
  if (!group) return given === undefined ? (layout ?? undefined) : given;
  if (given !== undefined && !isObject(given)) return given;
  const filled = Object.keys(group).map((name) => [name, withDefaults(group[name], given?.[name])]);
  return { ...given, ...Object.fromEntries(filled.filter(([, value]) => value !== undefined)) };
}
