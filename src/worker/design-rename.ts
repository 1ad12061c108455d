// A rename changes no physics: whatever went by the old name or by its place in the alphabet is carried over.
import { type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { applyEdits, type Edit } from '../formats/edit.ts';
import { mentionEdits, rowsAt } from '../formats/species-mentions.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { varyingIn } from '../kernel/compiler/instance.ts';
import { speciesRows, speciesTables } from '../kernel/compiler/read-laws.ts';
import { redoxSpecies } from '../kernel/components/electrochemistry/cell.ts';
import { electrochemistry } from '../kernel/components/electrochemistry/kind.ts';
import { reaction } from '../kernel/components/reaction/kind.ts';
import { reactionLaws } from '../kernel/components/reaction/laws.ts';
import type { Edition } from '../kernel/editions/edition.ts';
import { editionOf, NEWEST_EDITION } from '../kernel/editions/registry.ts';
import { speciesOf } from '../kernel/model/species-entry.ts';
import { indexOfRole, type Species } from '../kernel/model/substances.ts';
import { placesOf } from './design-substances.ts';

export interface Rename {
  readonly table: 'species' | 'reactions' | 'substances';
  readonly from: string;
  readonly to: string;
}

export interface Renamed {
  readonly edits: readonly Edit[];
  /** A seed varies laws that go by this name, and draws by the name. */
  readonly redrawn: boolean;
}

const MECHANISM = ['laws', reaction.name];
const PLAIN_SPECIES = { formula: 'C', role: 'spectator' };

function editionIn(document: Json): Edition {
  return editionOf(valueAt(document, ['schema_version'])) ?? NEWEST_EDITION;
}

function has(document: Json, { name }: { readonly name: string }): boolean {
  return placesOf(document, name).length > 0;
}

function readSpecies(id: string, row: Json): Result<Species> {
  const parsed = reactionLaws.safeParse({ species: { [id]: row }, reactions: {} });
  return parsed.success ? ok(speciesOf(parsed.data)[0]) : fail(parsed.error.issues[0].message);
}

/** A species with a fault elsewhere in its row still holds its place among those of its role. */
function speciesIn(rows: JsonObject): Species[] {
  return Object.keys(rows)
    .sort()
    .flatMap((id) => {
      const read = readSpecies(id, rows[id]);
      const plain = read.ok ? read : readSpecies(id, { ...PLAIN_SPECIES, role: valueAt(rows, [id, 'role']) ?? null });
      return plain.ok ? [plain.value] : [];
    });
}

/** The choices among species that go by alphabetical order, and that no law can state. */
function choicesIn(document: Json, species: readonly Species[]): Record<string, string | undefined> {
  return {
    'add_catalyst charges the first catalyst': species[indexOfRole(species, 'catalyst')]?.id,
    "The cell's side reduction makes the first byproduct that fits": has(document, electrochemistry)
      ? species[redoxSpecies(species).side]?.id
      : undefined,
  };
}

/** Why a new name would change one of those choices. */
export function movedChoice(
  document: Json,
  before: readonly Species[],
  after: readonly Species[],
  { from, to }: Omit<Rename, 'table'>,
): string | undefined {
  const now = choicesIn(document, after);
  const [choice, id] =
    Object.entries(choicesIn(document, before)).find(([what, was]) => now[what] !== (was === from ? to : was)) ?? [];
  return (
    choice && `${choice} in alphabetical order, which is ${id} and would become ${now[choice]}. Choose another name.`
  );
}

/** Renames the rows in the other components' tables, and writes out each default that would otherwise move. */
export function tableEdits(
  document: Json,
  before: readonly Species[],
  after: readonly Species[],
  newIds: ReadonlyMap<string, string>,
): Edit[] {
  const edition = editionIn(document);
  const implied = edition.implied(document);
  return [...implied, ...edition.kinds(edition.registry, document)].flatMap((kind) =>
    speciesTables(kind).flatMap((key) => {
      const at = ['laws', kind.name, key];
      const renames = [...newIds].map(([from, to]) => ({ at: [...at, from], rename: to }));
      if (!implied.includes(kind) && !has(document, kind)) return renames;
      const now = speciesRows(edition, kind, key, after);
      const moved = [...speciesRows(edition, kind, key, before)].flatMap(([old, row]) => {
        const id = newIds.get(old) ?? old;
        return Object.entries(row)
          .filter(([law, value]) => value !== now.get(id)?.[law] && valueAt(document, [...at, old, law]) === undefined)
          .map(([law, value]) => ({ at: [...at, id, law], value }));
      });
      return [...renames, ...moved];
    }),
  );
}

function speciesEdits(document: Json, rename: Rename): Result<Edit[]> {
  const { from, to } = rename;
  const { [from]: row, ...others } = rowsAt(document, [...MECHANISM, 'species']);
  const [before, after] = [speciesIn({ ...others, [from]: row }), speciesIn({ ...others, [to]: row })];
  const moved = movedChoice(document, before, after, rename);
  if (moved) return fail(moved);
  const withCatalyst = editionIn(document).species;
  // The stand-in for a missing catalyst gives way to a species of its name.
  const [standIn, newStandIn] = [before, after].map((species) => withCatalyst(species)[species.length]?.id);
  const yielded = standIn === newStandIn ? [] : [[standIn, newStandIn] as const];
  const newIds = new Map(standIn === to ? [...yielded, [from, to]] : [[from, to], ...yielded]);
  return ok([
    ...mentionEdits(document, rename),
    ...tableEdits(document, withCatalyst(before), withCatalyst(after), newIds),
  ]);
}

/** The paths by which a seed draws its variation of the laws. */
function drawnPaths(document: Json): string[] {
  const compilation = compileWorld(document);
  if (!compilation.accepted || valueAt(compilation.world.laws, ['instance', 'spread']) === 0) return [];
  const { stages, laws } = compilation.world;
  return stages.flatMap((stage) =>
    varyingIn(stage, laws[stage.kind.name]).map(({ at }) => [stage.kind.name, ...at].join('.')),
  );
}

export function movesADraw(document: Json, edits: readonly Edit[]): boolean {
  const before = new Set(drawnPaths(document));
  const edited = applyEdits(JSON.stringify(document), edits);
  return before.size > 0 && edited.ok && drawnPaths(JSON.parse(edited.value)).some((path) => !before.has(path));
}

/** The edits that rename a row in a document whose mechanism is written out. */
export function renameInMechanism(document: Json, rename: Rename): Result<Renamed> {
  const { table, from, to } = rename;
  const rows = rowsAt(document, [...MECHANISM, table]);
  if (!Object.hasOwn(rows, from)) return fail(`There is no "${from}" any more.`);
  if (Object.hasOwn(rows, to)) return fail(`There is a "${to}" already.`);
  const named = readSpecies(to, PLAIN_SPECIES);
  if (!named.ok) return named;
  const others = table === 'species' ? speciesEdits(document, rename) : ok([]);
  if (!others.ok) return others;
  const edits = [{ at: [...MECHANISM, table, from], rename: to }, ...others.value];
  return ok({ edits, redrawn: movesADraw(document, edits) });
}
