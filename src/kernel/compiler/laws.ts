import { isObject, type Json, type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import type { Stage } from '../model/context.ts';
import { speciesTables } from './read-laws.ts';
import { type NotedValue, notedValues } from './schema-walk.ts';
import type { CompiledWorld, Law } from './world.ts';

function lawsOf(section: string, { at, note, value }: NotedValue, world: CompiledWorld): Law[] {
  const named = { path: [section, ...at].join('.'), about: note.about };
  switch (note.type) {
    case 'number': {
      const { unit, min, max, integer = false } = note;
      const fit = note.fit?.(
        world.laws[section],
        at,
        world.species.map(({ id }) => id),
      );
      return [{ ...named, type: 'number', value: value as number, unit, min, max, integer, ...(fit && { fit }) }];
    }
    case 'permutation':
      return [{ ...named, type: 'permutation', value: value as number[], labels: note.labels }];
    case 'form':
      return [{ ...named, type: 'form', value: value as JsonObject }];
    case 'collection':
      return Object.entries(value as Record<string, JsonObject>).map(([id, entry]) => ({
        path: `${named.path}.${id}`,
        about: note.about,
        type: 'entry',
        value: entry,
      }));
    case 'per_species':
      return [];
  }
}

function activeLaws(stage: Stage, world: CompiledWorld): Law[] {
  const { kind } = stage;
  const idle = (kind.idleLaws?.(stage, world) ?? []).map((prefix) => `${kind.name}.${prefix}.`);
  return notedValues(kind.laws, world.laws[kind.name])
    .flatMap((noted) => lawsOf(kind.name, noted, world))
    .filter(({ path }) => !idle.some((prefix) => `${path}.`.startsWith(prefix)));
}

/** Every law that can be forked: the components' in the order of the route, then the vessel's. */
export function listLaws(world: CompiledWorld): Law[] {
  const [vessel, ...components] = world.stages;
  return [...components, vessel].flatMap((stage) => activeLaws(stage, world));
}

/** A dotted law path as keys and indices into `world.laws`. */
export function lawKeys(world: CompiledWorld, path: string): (string | number)[] {
  const keys: (string | number)[] = [];
  for (const key of path.split('.')) {
    keys.push(Array.isArray(valueAt(world.laws, keys)) && /^\d+$/.test(key) ? Number(key) : key);
  }
  return keys;
}

/**
 * The sections that must be written out beside a changed one to stay as they are. What a kind brings to the substances
 * follows from the substances that are declared, and from the entries of its own section. Rows by species take their
 * defaults from the substances.
 */
function entangled({ stages, laws }: CompiledWorld, section: string, value: Json): JsonObject {
  const { kind } = stages.find((stage) => stage.kind.name === section) ?? {};
  const dependents = stages.filter((stage) => stage.kind.complete || speciesTables(stage.kind).length > 0);
  const providers = stages.filter((stage) => stage.kind.species && stage.kind.complete);
  const others =
    kind?.species && kind.complete ? dependents : kind?.brings && typeof value !== 'number' ? providers : [];
  return Object.fromEntries(others.map(({ kind: { name } }) => [name, laws[name]]));
}

/**
 * The world's document with one law set, or removed by `null`. The law's section is written out in full, so the result
 * does not lean on how the parent's was abbreviated. Whether the change is a valid one is for the compiler to say.
 */
export function withLaw(world: CompiledWorld, path: string, value: Json): JsonObject {
  const [section, ...keys] = lawKeys(world, path);
  const changed = withValueAt(valueAt(world.laws, [section]), keys, value ?? undefined) ?? {};
  const laws = isObject(world.document.laws) ? world.document.laws : {};
  return {
    ...world.document,
    schema_version: world.edition.version,
    laws: { ...laws, ...entangled(world, String(section), value), [section]: changed },
  };
}
