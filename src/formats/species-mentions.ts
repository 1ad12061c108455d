// Where a mechanism's reactions name a species, and the edits that give it another name there.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../contract/json.ts';
import { renameInEquation } from '../kernel/components/reaction/equation-rename.ts';
import type { Edit } from './edit.ts';

const MECHANISM = ['laws', 'reaction'];
/** Where a reaction names species: as the keys of a record, or as a value. */
const KEYED_BY_SPECIES = [
  ['orders'],
  ['reverse_orders'],
  ['rate_law', 'efficiencies'],
  ['rate_law', 'adsorption_L_mol'],
];
const NAMING_SPECIES = [
  ['rate_law', 'catalyst'],
  ['rate_law', 'substrate'],
];

export function rowsAt(document: Json, at: JsonPath): JsonObject {
  const rows = valueAt(document, at);
  return isObject(rows) ? rows : {};
}

export function mentionEdits(document: Json, { from, to }: { readonly from: string; readonly to: string }): Edit[] {
  const ids = Object.keys(rowsAt(document, [...MECHANISM, 'species']));
  return Object.entries(rowsAt(document, [...MECHANISM, 'reactions'])).flatMap(([id, entry]) => {
    const inside = (...path: JsonPath): JsonPath => [...MECHANISM, 'reactions', id, ...path];
    const equation = valueAt(entry, ['equation']);
    return [
      ...(typeof equation === 'string'
        ? [{ at: inside('equation'), value: renameInEquation(equation, ids, from, to) }]
        : []),
      ...KEYED_BY_SPECIES.map((path) => ({ at: inside(...path, from), rename: to })),
      ...NAMING_SPECIES.filter((path) => valueAt(entry, path) === from).map((path) => ({
        at: inside(...path),
        value: to,
      })),
    ];
  });
}
