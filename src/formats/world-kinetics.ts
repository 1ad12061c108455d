// The mechanism of a world whose species are its substances, apart from its shelf, its vessels and its task.
import { isObject, type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { Compilation } from '../kernel/compiler/world.ts';
import { reactionsOf } from '../kernel/components/reaction/mechanism.ts';
import type { Mechanism } from '../kernel/components/reaction/section.ts';
import { editionOf } from '../kernel/editions/registry.ts';
import type { Species } from '../kernel/model/substances.ts';

export interface WorldMechanism {
  readonly laws: Mechanism;
  readonly species: readonly Species[];
  /** Those that the author declares or an equation names. The others came with the shelf. */
  readonly own: readonly string[];
}

export function hasSubstances(document: Json): boolean {
  const edition = editionOf(valueAt(document, ['schema_version']));
  return edition?.implied(document).some(({ species }) => species) ?? false;
}

function picked(record: Json | undefined, ...keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(isObject(record) ? record : {}).filter(([key]) => keys.includes(key)));
}

function alone(document: JsonObject, ...sections: string[]): Compilation {
  return compileWorld({
    ...picked(document, 'schema_version', 'shelf'),
    composition_id: 'kinetics',
    components: [{ kind: 'reaction' }, { kind: 'observation' }],
    task: {},
    laws: picked(document.laws, 'substances', 'reaction', ...sections),
  });
}

export function mechanismOfWorld(document: JsonObject): Result<WorldMechanism> {
  const withShelf = alone(document, 'shelf');
  // The shelf only names substances here, so a fault in a bottle does not count.
  const compilation =
    withShelf.accepted || !('shelf' in document) ? withShelf : alone({ ...document, shelf: { water: {} } });
  if (!compilation.accepted)
    return fail(compilation.diagnostics.map(({ path, message }) => `${path}: ${message}`).join('\n'));
  const { species } = compilation.world;
  const laws = compilation.world.laws.reaction as Mechanism;
  const reactions = reactionsOf(laws, species);
  if (reactions.length === 0) return fail('This world has no reactions.');
  const isOwn = (id: string): boolean =>
    valueAt(document, ['laws', 'substances', id]) !== undefined ||
    Object.hasOwn(laws.species, id) ||
    reactions.some(({ reactants, products }) => reactants.has(id) || products.has(id));
  return ok({ laws, species, own: species.map(({ id }) => id).filter(isOwn) });
}
