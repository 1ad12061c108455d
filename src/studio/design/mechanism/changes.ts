// What the mechanism table shows, and what its buttons do to the document.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { objectAt } from '../canvas/graph.ts';
import type { Model } from '../model.ts';
import { schemaAt, shapeOf } from '../schema.ts';
import { bottleNames, substancesOfBottle } from '../shelf/bottles.ts';
import { MECHANISM_KIND, MECHANISM_PATH, MECHANISM_TABLES, SUBSTANCES_PATH } from './place.ts';

type Context = Pick<Model, 'document' | 'schema' | 'kindDefaults' | 'hasSubstances'>;
export type Table = (typeof MECHANISM_TABLES)[number];

function overlay(base: Json | undefined, changes: Json): Json {
  if (!isObject(base) || !isObject(changes) || 'form' in changes) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(valueAt(base, [key]), value)]);
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(changed) }).filter(([, value]) => value !== null),
  ) as JsonObject;
}

function withRole(rows: JsonObject, role: string): string | undefined {
  return Object.keys(rows).find((id) => valueAt(rows, [id, 'role']) === role);
}

export function reacts({ graph }: Pick<Model, 'graph'>): boolean {
  return graph.nodes.some(({ kind }) => kind === MECHANISM_KIND);
}

/** Otherwise the world has the default mechanism. */
export function isOwn({ document, hasSubstances }: Context): boolean {
  const hasReactant = withRole(objectAt(document, ...SUBSTANCES_PATH), 'reactant') !== undefined;
  return 'species' in objectAt(document, ...MECHANISM_PATH) || (hasSubstances && ('shelf' in document || hasReactant));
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
  if (isOwn(context)) return [];
  const tables = MECHANISM_TABLES.map((table) => ({ at: [...MECHANISM_PATH, table], value: rowsOf(context, table) }));
  // Beside `laws.substances`, stirring slows an authored mechanism only where it says so.
  const at = [...MECHANISM_PATH, 'stirring'];
  const stirring = { ...objectAt(context.kindDefaults, ...at), ...objectAt(context.document, ...at) };
  return context.hasSubstances ? [...tables, { at, value: stirring }] : tables;
}

/** The tables by species in the laws of other components. */
function speciesTables({ document, schema }: Context): JsonPath[] {
  return Object.keys(objectAt(document, 'laws'))
    .filter((section) => section !== MECHANISM_KIND)
    .flatMap((section) => Object.keys(objectAt(document, 'laws', section)).map((table) => ['laws', section, table]))
    .filter((at) => shapeOf(schemaAt(schema, document, at)).type === 'record');
}

export function addRow(context: Context & Pick<Model, 'substances'>, table: Table, id: string): Edit[] {
  const species = context.hasSubstances ? context.substances : rowsOf(context, 'species');
  const [reactant, product] = [withRole(species, 'reactant') ?? 'A', withRole(species, 'product') ?? 'P'];
  const formula = valueAt(species, [product, 'formula']) ?? 'CH4';
  const rate: JsonObject = context.hasSubstances ? { k: 0.001, T_ref_K: '25 °C' } : { A: 1e6, Ea_J_mol: 70_000 };
  const value: JsonObject =
    table === 'species' ? { formula, role: 'byproduct' } : { equation: `${reactant} => ${product}`, ...rate };
  return [...writeOut(context), { at: [...MECHANISM_PATH, table, id], value }];
}

export function removeRow(context: Context, table: Table, id: string): Edit[] {
  const tables = [[...MECHANISM_PATH, table], ...(table === 'species' ? speciesTables(context) : [])];
  return [...writeOut(context), ...tables.map((at) => ({ at: [...at, id] }))];
}

/** The species of a new mechanism as substances. Those of the old one go, unless a bottle holds them. */
function substanceEdits({ document }: Context, species: JsonObject, staying: (id: string) => boolean): Edit[] {
  const written = { ...objectAt(document, ...MECHANISM_PATH, 'species'), ...objectAt(document, ...SUBSTANCES_PATH) };
  const others = Object.keys(written)
    .filter((id) => !Object.hasOwn(species, id))
    .map((id): Edit => {
      const { role, ...entry } = objectAt(written, id);
      const counted = role === 'reactant' || role === 'product';
      return { at: [...SUBSTANCES_PATH, id], value: staying(id) ? (counted ? entry : written[id]) : undefined };
    });
  const own = Object.keys(species).map((id): Edit => {
    const [fresh, { charge, ...old }] = [objectAt(species, id), objectAt(written, id)];
    const kept = charge === undefined || 'formula' in fresh ? old : objectAt(written, id);
    return { at: [...SUBSTANCES_PATH, id], value: { ...kept, ...fresh } };
  });
  return [...own, ...others, { at: [...MECHANISM_PATH, 'species'] }];
}

/** Puts in another mechanism. Other components lose their laws for species that the world no longer has. */
export function replaceMechanism(context: Context, mechanism: JsonObject): Edit[] {
  const { document, hasSubstances } = context;
  const species = objectAt(mechanism, 'species');
  const bottled = bottleNames(document).flatMap((name) => substancesOfBottle(document, name));
  const hadPart = (id: string): boolean =>
    Object.hasOwn(rowsOf(context, 'species'), id) ||
    (valueAt(document, [...SUBSTANCES_PATH, id, 'role']) ?? 'spectator') !== 'spectator';
  const staying = (id: string): boolean =>
    Object.hasOwn(species, id) || (hasSubstances && (bottled.includes(id) || !hadPart(id)));
  const orphans = speciesTables(context).flatMap((at) =>
    Object.keys(objectAt(document, ...at)).flatMap((id) => (staying(id) ? [] : [{ at: [...at, id] }])),
  );
  return [
    ...(hasSubstances
      ? substanceEdits(context, species, staying)
      : [{ at: [...MECHANISM_PATH, 'species'], value: species }]),
    { at: [...MECHANISM_PATH, 'reactions'], value: mechanism.reactions },
    ...orphans,
  ];
}
