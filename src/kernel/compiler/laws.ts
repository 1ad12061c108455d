import { isObject, type Json, type JsonObject, type JsonPath, valueAt, withValueAt } from '../../contract/json.ts';
import type { Stage } from '../model/context.ts';
import { speciesTables } from './read-laws.ts';
import { type NotedValue, notedValues } from './schema-walk.ts';
import { OF_VESSELS } from './vessel-laws.ts';
import type { CompiledVessel, CompiledWorld, Law } from './world.ts';

function lawsOf(section: string, { at, note, value }: NotedValue, laws: Json, world: CompiledWorld): Law[] {
  const named = { path: [section, ...at].join('.'), about: note.about };
  switch (note.type) {
    case 'number': {
      const { unit, min, max, integer = false } = note;
      const fit = note.fit?.(
        laws,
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

/** A vessel, or a world with the stages and laws that its vessels share. */
type Holder = Pick<CompiledVessel, 'stages' | 'laws'>;

function allLaws({ kind }: Stage, { laws }: Holder, world: CompiledWorld): Law[] {
  return notedValues(kind.laws, laws[kind.name]).flatMap((noted) => lawsOf(kind.name, noted, laws[kind.name], world));
}

/** Those of a stage's laws that can act among these stages. */
function activeLaws(stage: Stage, holder: Holder, world: CompiledWorld): Law[] {
  const { kind } = stage;
  const prefixes = kind.idleLaws?.(stage, { ...world, stages: holder.stages }) ?? [];
  const idle = prefixes.map((prefix) => `${kind.name}.${prefix}.`);
  return allLaws(stage, holder, world).filter(({ path }) => !idle.some((prefix) => `${path}.`.startsWith(prefix)));
}

function vesselLast([vessel, ...components]: readonly Stage[]): Stage[] {
  return [...components, vessel];
}

function pathIn({ name }: CompiledVessel, path: string): string {
  return `${OF_VESSELS}.${name}.${path}`;
}

/** Whether the document gives the law at this path, such as `vessels.reactor.thermal.UA_W_K`, to one vessel alone. */
export function isVesselsOwn(world: CompiledWorld, path: string): boolean {
  return valueAt(world.laws, lawKeys(world, path)) !== undefined;
}

function lawsBy(world: CompiledWorld, lawsIn: typeof allLaws): Law[] {
  if (world.vessels.length === 1 && !Object.hasOwn(world.laws, OF_VESSELS))
    return vesselLast(world.stages).flatMap((stage) => lawsIn(stage, world, world));
  const own = world.vessels.flatMap((vessel) =>
    vesselLast(vessel.stages)
      .filter(({ kind }) => Object.hasOwn(vessel.laws, kind.name))
      .flatMap((stage) => lawsIn(stage, vessel, world))
      .map((law) => ({ law, path: pathIn(vessel, law.path) })),
  );
  const inherited = new Set(own.flatMap(({ law, path }) => (isVesselsOwn(world, path) ? [] : [law.path])));
  const shared = vesselLast(world.stages).flatMap((stage) => {
    const { name } = stage.kind;
    if (!world.vessels.some(({ laws }) => Object.hasOwn(laws, name))) return lawsIn(stage, world, world);
    return allLaws(stage, world, world).filter(({ path }) => inherited.has(path));
  });
  return [...shared, ...own.map(({ law, path }) => ({ ...law, path }))];
}

/**
 * Every law that can be forked: the components' in the order of the route, then the vessel's, and then each vessel's
 * own. A shared law is listed if it acts in some vessel that has no value of its own for it.
 */
export function listLaws(world: CompiledWorld): Law[] {
  return lawsBy(world, activeLaws);
}

/** The same with those that cannot act. A kind may come to know more of those, and a stored run must outlast that. */
export function declaredLaws(world: CompiledWorld): Law[] {
  return lawsBy(world, allLaws);
}

/** θ with every law of every vessel written out under `vessels`, inherited or not. */
export function lawsInFull({ laws, vessels, edition }: CompiledWorld): JsonObject {
  if (!edition.hasPlants) return laws;
  return { ...laws, [OF_VESSELS]: Object.fromEntries(vessels.map((vessel) => [vessel.name, vessel.laws])) };
}

/** A dotted law path as keys and indices into `lawsInFull`. */
export function lawKeys(world: CompiledWorld, path: string): (string | number)[] {
  const laws = lawsInFull(world);
  const keys: (string | number)[] = [];
  for (const key of path.split('.')) {
    keys.push(Array.isArray(valueAt(laws, keys)) && /^\d+$/.test(key) ? Number(key) : key);
  }
  return keys;
}

/** The vessels' own laws with one more. A list is written whole. */
function withOwnLaw(world: CompiledWorld, keys: JsonPath, value: Json): Json | undefined {
  const full = withValueAt(lawsInFull(world)[OF_VESSELS], keys, value ?? undefined);
  const index = keys.findIndex((key) => typeof key === 'number');
  const at = index < 0 ? keys : keys.slice(0, index);
  return withValueAt(valueAt(world.laws, [OF_VESSELS]), at, valueAt(full, at));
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
  const changed =
    (section === OF_VESSELS
      ? withOwnLaw(world, keys, value)
      : withValueAt(valueAt(world.laws, [section]), keys, value ?? undefined)) ?? {};
  const laws = isObject(world.document.laws) ? world.document.laws : {};
  return {
    ...world.document,
    schema_version: world.edition.version,
    laws: { ...laws, ...entangled(world, String(section), value), [section]: changed },
  };
}
