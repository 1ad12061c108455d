// How the fields of a store are cut into cells, and put together again.
import { BLIND, type Cell, type CellPath } from './cell.ts';

/** Joins two values that were written without sight of each other. It must be pure. */
type Merge<Value> = (later: Value, earlier: Value) => Value;

export type Rule<Value> =
  /** One value, shared by all tabs. */
  | 'whole'
  | { readonly merge: Merge<Value> }
  /** JSON that outlives a reload of this tab, and that other tabs never see: what is showing, rather than work. */
  | 'tab'
  /** As 'tab', but a tab that has made no choice yet shows the latest of any. */
  | 'tab or latest'
  /** A record that starts empty. Each entry is stored apart, and they come back in the order they were added. */
  | (Value extends Readonly<Partial<Record<string, infer Entry>>>
      ? 'entries' | { readonly mergeEntry: Merge<Entry> }
      : never);

export type Fields = Readonly<Record<string, unknown>>;
export type Rules = Readonly<Record<string, Rule<Fields> | Rule<unknown>>>;

function byEntry(rule: Rules[string]): boolean {
  return rule === 'entries' || (typeof rule === 'object' && 'mergeEntry' in rule);
}

/** A cell is merged once, so that its value keeps its identity from one reading to the next. */
const merged = new WeakMap<Cell, unknown>();

function mergedValue(cell: Cell, rule: Rules[string] | undefined): unknown {
  if (typeof rule !== 'object') return cell.value;
  const merge = ('merge' in rule ? rule.merge : rule.mergeEntry) as Merge<unknown>;
  const values: unknown[] = [cell.value, ...Object.values(cell.rivals)].filter((value) => value !== undefined);
  if (!merged.has(cell) && values.length > 0)
    merged.set(
      cell,
      values.reduce((later, earlier) => merge(later, earlier)),
    );
  return merged.get(cell);
}

export function fieldsFrom(cells: readonly Cell[], rules: Rules): Fields {
  const fields: Record<string, unknown> = {};
  const entries = new Map<string, [string, unknown][]>();
  for (const cell of cells) {
    const [field, entry] = cell.path;
    const value = mergedValue(cell, rules[field]);
    if (value === undefined) continue;
    if (entry === undefined) fields[field] = value;
    else entries.set(field, [...(entries.get(field) ?? []), [entry, value]]);
  }
  for (const [field, pairs] of entries) fields[field] = Object.fromEntries(pairs);
  return fields;
}

/** The cells to write so that `before` becomes `after`. Values are compared by identity, as zustand does. */
export function differences(before: Fields, after: Fields, rules: Rules): [CellPath, unknown][] {
  return Object.entries(rules).flatMap(([field, rule]): [CellPath, unknown][] => {
    if (rule === 'tab' || Object.is(before[field], after[field])) return [];
    if (!byEntry(rule)) return [[[field], after[field]]];
    const [was, is] = [before, after].map((fields) => new Map(Object.entries(fields[field] ?? {})));
    return [...new Set([...was.keys(), ...is.keys()])]
      .filter((entry) => !Object.is(was.get(entry), is.get(entry)))
      .map((entry) => [[field, entry], is.get(entry)]);
  });
}

/** The fields of `after` that differ. A record whose entries are all the same does not. */
export function changedFields(before: Fields, after: Fields, rules: Rules): Fields {
  const changed = new Set(differences(before, after, rules).map(([[field]]) => field));
  return Object.fromEntries([...changed].map((field) => [field, after[field]]));
}

/** What was written blind where another value was stored, and no rule joins the two. */
export function blindEdits(cells: readonly Cell[], rules: Rules): { readonly cell: Cell; readonly edit: unknown }[] {
  return cells.flatMap((cell) => {
    const rule = rules[cell.path[0]];
    const key = Object.keys(cell.rivals).findLast((page) => page.startsWith(BLIND));
    if (key === undefined || (rule !== 'whole' && rule !== 'entries')) return [];
    return JSON.stringify(cell.rivals[key]) === JSON.stringify(cell.value) ? [] : [{ cell, edit: cell.rivals[key] }];
  });
}

/** The cells of an earlier version in today's. A rule joins only today's shape, so each rival is migrated apart. */
export function migratedCells(
  cells: readonly Cell[],
  rules: Rules,
  migrate: (fields: Fields) => Fields,
): Pick<Cell, 'path' | 'value' | 'rivals'>[] {
  const cut = (valueIn: (cell: Cell) => unknown): Map<string, unknown> => {
    const fields = migrate(
      fieldsFrom(
        cells.map((cell) => ({ ...cell, value: valueIn(cell) })),
        {},
      ),
    );
    return new Map(differences({}, fields, rules).map(([path, value]) => [JSON.stringify(path), value]));
  };
  const values = cut(({ value }) => value);
  const pages = new Set(cells.flatMap(({ rivals }) => Object.keys(rivals)));
  const views = [...pages].map((page) => [page, cut(({ value, rivals }) => rivals[page] ?? value)] as const);
  return [...new Set([values, ...views.map(([, view]) => view)].flatMap((view) => [...view.keys()]))].map((id) => {
    const value = values.get(id);
    const differing = views.filter(([, view]) => JSON.stringify(view.get(id)) !== JSON.stringify(value));
    const rivals = Object.fromEntries(differing.map(([page, view]) => [`${page}:copy`, view.get(id)]));
    return { path: JSON.parse(id) as CellPath, value, rivals };
  });
}
