// Makes a child world that differs from its parent in one private law.
import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import { isVesselsOwn, lawKeys, lawsInFull, listLaws, withLaw } from '../../kernel/compiler/laws.ts';
import { keysOf } from '../../kernel/compiler/schema-walk.ts';
import { OF_VESSELS } from '../../kernel/compiler/vessel-laws.ts';
import type { CompiledWorld, Law } from '../../kernel/compiler/world.ts';
import { nearMiss } from '../../kernel/model/near-miss.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';

/** A new value for the law at a dotted path. `null` removes an entry, such as a reaction. */
export interface Change {
  readonly path: string;
  readonly value: Json;
}

const PUBLIC_SECTIONS = [
  'task',
  'components',
  'connections',
  'lines',
  'capacity_L',
  'resource_card',
  'composition_id',
  'world_split',
];

const lawsByWorld = new WeakMap<CompiledWorld, Map<string, Law>>();

/** A law's path as it may be typed, or as a diagnostic has it: with or without the `laws.` of the world's file. */
export function lawPath(written: string): string {
  return written.trim().replace(/^laws\./, '');
}

/** The world with one law set, with no word on whether that makes a fork. A refusal names the law that is at fault. */
export function withChange(world: CompiledWorld, { path, value }: Change): Result<CompiledWorld> {
  const compilation = compileWorld(withLaw(world, path, value), world.kinds);
  if (compilation.accepted) return ok(compilation.world);
  const [fault] = compilation.diagnostics;
  return fail(`${lawPath(fault.path)}: ${fault.message}`);
}

export function lawsByPath(world: CompiledWorld): ReadonlyMap<string, Law> {
  const laws = lawsByWorld.get(world) ?? new Map(listLaws(world).map((law) => [law.path, law]));
  lawsByWorld.set(world, laws);
  return laws;
}

/** `null` where the world has no such law. */
export function lawValue(world: CompiledWorld, path: string): Json {
  return valueAt(lawsInFull(world), lawKeys(world, path)) ?? null;
}

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && canonicalJson(a) === canonicalJson(b));
}

export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`);
}

/** The laws in which two worlds differ. Another permutation, another form or a whole entry counts once. */
export function changedLaws(parent: CompiledWorld, child: CompiledWorld): string[] {
  const differing = (a: Json | undefined, b: Json | undefined, path: string): string[] => {
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b ? [] : [path];
    const type = lawsByPath(parent).get(path)?.type;
    const whole = type === 'permutation' || (type === 'form' && valueAt(a, ['form']) !== valueAt(b, ['form']));
    if (whole) return sameJson(a, b) ? [] : [path];
    return [...new Set([...Object.keys(a), ...Object.keys(b)])].flatMap((key) =>
      differing(valueAt(a, [key]), valueAt(b, [key]), path ? `${path}.${key}` : key),
    );
  };
  const paths = differing(lawsInFull(parent), lawsInFull(child), '');
  const isInherited = (path: string): boolean =>
    isWithin(path, OF_VESSELS) && !isVesselsOwn(parent, path) && !isVesselsOwn(child, path);
  return paths.filter((path) => !isInherited(path));
}

function isPublic(world: CompiledWorld, path: string): boolean {
  const [section, key] = path.split('.');
  const kind = world.stages.find((stage) => stage.kind.name === section)?.kind;
  if (!kind) return PUBLIC_SECTIONS.includes(section.replace(/\[.*/, ''));
  return key === 'parameters' || (keysOf(kind.parameters, {}).includes(key) && !keysOf(kind.laws, {}).includes(key));
}

export function notALaw(world: CompiledWorld, path: string): string {
  const paths = [...lawsByPath(world).keys()];
  const inside = paths.filter((known) => isWithin(known, path));
  if (inside.length > 0) return `${path} is a group of laws, and a fork changes one. Choose one, such as ${inside[0]}.`;
  if (lawValue(world, path) !== null) {
    return `${path} cannot be forked: it is no law that can act in this world. Choose one of those that are listed.`;
  }
  const meant = nearMiss(path, paths);
  return `This world has no law ${path}.${meant ? ` Did you mean ${meant}?` : ''}`;
}

/** What can be said against a target before the child is compiled. */
function refusal(parent: CompiledWorld, { path, value }: Change): string | undefined {
  if (isWithin(path, 'instance')) {
    return `${path} sets the noise and the seed's variation, which a child inherits so that both runs share every draw.`;
  }
  if (isPublic(parent, path)) {
    return `${path} is public. A fork changes one private law and keeps the public contract; make this change in the world itself.`;
  }
  const law = lawsByPath(parent).get(path);
  if (law)
    return value === null && law.type !== 'entry' ? `${path} needs a value: only an entry can be removed.` : undefined;
  const holder = lawValue(parent, path.split('.').slice(0, -1).join('.'));
  const isNew = isObject(holder) && value !== null && lawValue(parent, path) === null;
  return isNew ? undefined : notALaw(parent, path);
}

export function secondChange(paths: readonly string[]): string {
  const named = paths.length > 4 ? [...paths.slice(0, 4), '…'] : paths;
  return `A fork changes exactly one law, and this changes ${paths.length}: ${named.join(', ')}. Fork the child again for each further change.`;
}

/** Why a child that the compiler accepts is no new world, if it is none. */
export function unchanged(parent: CompiledWorld, child: CompiledWorld, path: string): string | undefined {
  return changedLaws(parent, child).length === 0 ? `No law differs: ${path} has this value already.` : undefined;
}

/** The child, with a `lineage` entry that names its parent, or the reason why this is no fork. */
export function forkWorld(parent: CompiledWorld, change: Change): Result<CompiledWorld> {
  const path = lawPath(change.path);
  const refused = refusal(parent, { path, value: change.value });
  if (refused) return fail(refused);
  const made = withChange(parent, { path, value: change.value });
  if (!made.ok) return made;
  const child = made.value;
  if (!lawsByPath(parent).has(path) && !lawsByPath(child).has(path)) return fail(notALaw(child, path));
  const changed = changedLaws(parent, child);
  if (changed.length > 1) return fail(secondChange(changed));
  // Lineage enters no identity, so the child need not be compiled again.
  const lineage = [
    ...parent.lineage,
    { parent: parent.worldId, path, from: lawValue(parent, path), to: lawValue(child, path) },
  ];
  const document: JsonObject = { ...child.document, lineage: lineage.map((ancestor) => ({ ...ancestor })) };
  return ok({ ...child, document, lineage });
}
