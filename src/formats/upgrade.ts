// World 1 to world 2, as edits of the text, so that comments and layout stay.
import { type JsonPath, valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { speciesTables } from '../kernel/compiler/read-laws.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { NEWEST_EDITION } from '../kernel/editions/registry.ts';
import { solventNamedBy, strongAcidity } from '../kernel/editions/world-1/superseded.ts';
import { SOLVENTS, type Species } from '../kernel/model/substances.ts';
import { applyEdits, type Edit } from './edit.ts';
import { moveEntry } from './edit-move.ts';
import { parseSource } from './source.ts';
import { mentionEdits } from './species-mentions.ts';
import { readWorld } from './world.ts';

export interface Upgrade {
  readonly text: string;
  /** What will behave differently. */
  readonly changes: readonly string[];
}

const SPECIES = ['laws', 'reaction', 'species'];
/** The names that a world on the paper's shelf has without declaring them. */
const TAKEN: readonly string[] = [...SOLVENTS, 'brine'];

/** The solvent that it is, or a free name if it only shares the name of one. */
function newIdOf(species: Species, all: readonly Species[]): string {
  const solvent = solventNamedBy(species);
  if (solvent) return all.some(({ id }) => id === solvent) ? species.id : solvent;
  let id = species.id;
  while (TAKEN.includes(id) || (id !== species.id && all.some((other) => other.id === id))) id += '_';
  return id;
}

function rowsOf({ stages }: CompiledWorld, id: string): JsonPath[] {
  return stages.flatMap(({ kind }) => speciesTables(kind).map((table) => ['laws', kind.name, table, id]));
}

function speciesEdits(world: CompiledWorld, species: Species, text: string): Edit[] {
  const source = parseSource(text);
  const document = source.ok ? source.value : null;
  const [from, to] = [species.id, newIdOf(species, world.species)];
  const has = (at: JsonPath): boolean => valueAt(document, at) !== undefined;
  const acidity = has(['laws', 'observation', 'acidity', from]) ? {} : strongAcidity(species);
  const volatility = ['laws', 'distillation', 'volatility', from];
  const properties = [
    ...Object.entries(acidity ?? {}).map(([key, value]) => ({ at: [...SPECIES, from, key], value })),
    ...(solventNamedBy(species) && has(volatility) ? [{ at: volatility }] : []),
  ];
  if (from === to) return properties;
  const renames = [[...SPECIES, from], ...rowsOf(world, from)].map((at) => ({ at, rename: to }));
  return [...properties, ...mentionEdits(document, { from, to }), ...renames];
}

function rewritten(world: CompiledWorld, text: string): Result<string> {
  const declared = world.species.filter(({ id }) => valueAt(world.document, [...SPECIES, id]) !== undefined);
  let edited = applyEdits(text, [{ at: ['schema_version'], value: NEWEST_EDITION.version }]);
  for (const species of declared)
    if (edited.ok) edited = applyEdits(edited.value, speciesEdits(world, species, edited.value));
  return edited.ok && declared.length > 0 ? moveEntry(edited.value, SPECIES, ['laws', 'substances']) : edited;
}

export function upgradeWorld(text: string): Result<Upgrade> {
  const world = readWorld(text);
  if (!world.ok) return fail(`Mend the world's problems before you upgrade it.\n${world.reason}`);
  const { edition } = world.value;
  if (edition === NEWEST_EDITION) return ok({ text, changes: [] });
  const upgraded = rewritten(world.value, text);
  if (!upgraded.ok) return upgraded;
  const checked = readWorld(upgraded.value);
  if (!checked.ok) return fail(`World 2 would not accept this world as it stands.\n${checked.reason}`);
  return ok({
    text: upgraded.value,
    changes: [...new Set(edition.differences(world.value).map(({ change }) => change))],
  });
}
