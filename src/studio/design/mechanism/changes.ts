// What the mechanism table shows, and what its buttons do to the document.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { objectAt } from '../canvas/graph.ts';
import type { Model } from '../model.ts';
import { schemaAt, shapeOf } from '../schema.ts';
import { MECHANISM_KIND, MECHANISM_PATH, MECHANISM_TABLES } from './place.ts';

type Context = Pick<Model, 'document' | 'schema' | 'kindDefaults'>;
export type Table = (typeof MECHANISM_TABLES)[number];

function overlay(base: Json | undefined, changes: Json): Json {
  if (!isObject(base) || !isObject(changes) || 'form' in changes) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(valueAt(base, [key]), value)]);
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(changed) }).filter(([, value]) => value !== null),
  ) as JsonObject;
}

function isOwn({ document }: Context): boolean {
  return 'species' in objectAt(document, ...MECHANISM_PATH);
}

/** A world that lists no species lays its changes over the default mechanism. */
export function rowsOf(context: Context, table: Table): JsonObject {
  const written = objectAt(context.document, ...MECHANISM_PATH, table);
  return isOwn(context)
    ? written
    : objectAt(overlay(objectAt(context.kindDefaults, ...MECHANISM_PATH, table), written));
}

/** Writes the default mechanism into the document, which must come before a change to its structure. */
export function writeOut(context: Context): Edit[] {
  return isOwn(context)
    ? []
    : MECHANISM_TABLES.map((table) => ({ at: [...MECHANISM_PATH, table], value: rowsOf(context, table) }));
}

/** The tables by species in the laws of other components. */
function speciesTables({ document, schema }: Context): JsonPath[] {
  return Object.keys(objectAt(document, 'laws'))
    .filter((section) => section !== MECHANISM_KIND)
    .flatMap((section) => Object.keys(objectAt(document, 'laws', section)).map((table) => ['laws', section, table]))
    .filter((at) => shapeOf(schemaAt(schema, document, at)).type === 'record');
}

export function addRow(context: Context, table: Table, id: string): Edit[] {
  const species = rowsOf(context, 'species');
  const withRole = (role: string): string =>
    Object.keys(species).find((key) => valueAt(species, [key, 'role']) === role) ?? 'A';
  const formula = valueAt(species, [withRole('product'), 'formula']) ?? 'CH4';
  const equation = `${withRole('reactant')} => ${withRole('product')}`;
  const value: JsonObject =
    table === 'species' ? { formula, role: 'byproduct' } : { equation, A: 1e6, Ea_J_mol: 70_000 };
  return [...writeOut(context), { at: [...MECHANISM_PATH, table, id], value }];
}

export function removeRow(context: Context, table: Table, id: string): Edit[] {
  const tables = [[...MECHANISM_PATH, table], ...(table === 'species' ? speciesTables(context) : [])];
  return [...writeOut(context), ...tables.map((at) => ({ at: [...at, id] }))];
}

/** Puts in another mechanism. Other components lose their laws for species that it does not have. */
export function replaceMechanism(context: Context, mechanism: JsonObject): Edit[] {
  const species = objectAt(mechanism, 'species');
  const orphans = speciesTables(context).flatMap((at) =>
    Object.keys(objectAt(context.document, ...at)).flatMap((id) =>
      Object.hasOwn(species, id) ? [] : [{ at: [...at, id] }],
    ),
  );
  return [
    ...MECHANISM_TABLES.map((table) => ({ at: [...MECHANISM_PATH, table], value: mechanism[table] })),
    ...orphans,
  ];
}
