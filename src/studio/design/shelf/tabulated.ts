// What the page says of the bundled table.
import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import { TABULATED_PAIRS, TABULATED_SUBSTANCES, type TabulatedSubstance } from '../../../formats/substance-sources.ts';
import { parseFormula } from '../../../formats/typed-chemistry.ts';
import { objectAt } from '../canvas/graph.ts';
import { textOf } from '../inspector/values.ts';
import { descriptionOf, propertiesOf, type Schema, shapeOf } from '../schema.ts';

export function tabulated(id: string): TabulatedSubstance | undefined {
  return TABULATED_SUBSTANCES.find((row) => row.id === id);
}

/** The row whose values a substance has, by its own name or by `like`. */
export function rowOf(substances: JsonObject, id: string): TabulatedSubstance | undefined {
  return tabulated(textOf(valueAt(substances, [id, 'like']) ?? id));
}

function atomsOf(formula: string): string | undefined {
  const read = parseFormula(formula);
  return read.ok ? JSON.stringify([Object.entries(read.value.elements).sort(), read.value.charge]) : undefined;
}

function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** By any part of a name or a CAS number, or by a formula however it is written: CH3COOH finds acetic acid. */
export function isFoundBy(search: string, formula: string, ...names: string[]): boolean {
  const inText = [formula, ...names].some((text) => plain(text).includes(plain(search)));
  return inText || (atomsOf(search) !== undefined && atomsOf(search) === atomsOf(formula));
}

/** For sorting what was found: 0 if a name is the search, 1 if one starts with it, else 2. Ethanol is in methanol. */
export function distanceFrom(search: string, ...names: string[]): number {
  const [wanted, texts] = [plain(search), names.map(plain)];
  if (texts.includes(wanted)) return 0;
  return texts.some((text) => text.startsWith(wanted)) ? 1 : 2;
}

/** A lone letter, such as the B of A + B, is not taken for an element. */
export function formulaOfName(name: string): string {
  return /[A-Z]./.test(name) && parseFormula(name).ok ? name : '';
}

export function valueText(value: Json, schema: Schema): string {
  if (isObject(value))
    return Object.entries(value)
      .map(([key, part]) => `${key}\u00a0=\u00a0${textOf(part).replace('-', '−')}`)
      .join(', ');
  const shape = shapeOf(schema);
  return `${textOf(value)} ${'unit' in shape ? shape.unit : ''}`.trim();
}

/** The schema of a substance, with the table's value and its source in the help of each field. */
export function withSources(schema: Schema, row: TabulatedSubstance | undefined): Schema {
  const fields = propertiesOf(schema);
  const sourced = (row?.values ?? []).map(({ key, value, source }) => {
    const [what] = descriptionOf(fields[key]).split('. ');
    const description = `${what && `${what}. `}The table has ${valueText(value, fields[key])}, from ${source}`;
    return [key, { ...fields[key], description }];
  });
  return { ...schema, properties: { ...fields, ...Object.fromEntries(sourced) } };
}

export interface Pair {
  readonly ids: readonly [string, string];
  /** Which of the two has the parameters under its `nrtl`, if the author wrote them. */
  readonly written?: readonly [holder: string, other: string];
  /** Absent for a pair that is ideal or the author's own. */
  readonly source?: string;
}

/** Each pair of the substances that evaporate or that have NRTL parameters of their own. */
export function pairsOf(substances: JsonObject): Pair[] {
  const has = (i: string, j: string): boolean => Object.hasOwn(objectAt(substances, i, 'nrtl'), j);
  const ids = Object.keys(substances);
  const mixes = (id: string): boolean =>
    ['antoine', 'boiling_point_K'].some((key) => key in objectAt(substances, id)) ||
    ids.some((other) => has(id, other) || has(other, id));
  const mixing = ids.filter(mixes);
  return mixing.flatMap((i, place) =>
    mixing.slice(place + 1).flatMap((j): Pair[] => {
      if (has(i, j) || has(j, i)) return [{ ids: [i, j], written: has(i, j) ? [i, j] : [j, i] }];
      const rows = [i, j].map((id) => rowOf(substances, id)?.id ?? '');
      const pair = TABULATED_PAIRS.find(({ ids: both }) => both.every((id) => rows.includes(id)));
      return [{ ids: [i, j], source: pair && [pair.source, pair.caution].filter(Boolean).join('. ') }];
    }),
  );
}
