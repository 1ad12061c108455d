// Renaming and removing one of a world's substances.
import { isObject, type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { applyEdits, type Edit } from '../formats/edit.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { TABLE } from '../kernel/components/shared/table.ts';
import { substances } from '../kernel/components/substances/kind.ts';
import { SOLVENTS, type Species } from '../kernel/model/substances.ts';
import { mentionsOf } from './design-mentions.ts';
import { movedChoice, movesADraw, type Rename, type Renamed, tableEdits } from './design-rename.ts';
import { substancesIn, unwired } from './design-substances.ts';

const ENTRIES = ['laws', substances.name];

function speciesIn(rows: JsonObject): Species[] {
  const sound = Object.entries(rows).filter(([id, row]) => substances.laws.safeParse({ [id]: row }).success);
  const laws = substances.laws.safeParse(Object.fromEntries(sound)).data ?? {};
  return [...(substances.species?.({ ...unwired(substances), kind: substances, parameters: {}, laws }) ?? [])];
}

function papersRefusal(document: JsonObject, id: string): string | undefined {
  const isPapers = document.shelf === undefined && SOLVENTS.some((solvent) => solvent === id);
  return isPapers ? `The paper's shelf has ${id} under this name.` : undefined;
}

/** Why the edits would stop a world from compiling that compiles now. */
function harmOf(document: JsonObject, edits: readonly Edit[]): string | undefined {
  const edited = applyEdits(JSON.stringify(document), edits);
  if (!edited.ok || !compileWorld(document).accepted) return undefined;
  const [fault] = compileWorld(JSON.parse(edited.value)).diagnostics;
  return fault && `It would break ${fault.path}: ${fault.message}`;
}

export function renameSubstance(document: JsonObject, { from, to }: Omit<Rename, 'table'>): Result<Renamed> {
  const rows = substancesIn(document);
  if (!Object.hasOwn(rows, from)) return fail(`There is no "${from}" any more.`);
  if (Object.hasOwn(rows, to)) return fail(`There is a "${to}" already.`);
  const named = substances.laws.safeParse({ [to]: { formula: 'C' } });
  if (!named.success) return fail(named.error.issues[0].message);
  const { [from]: row, ...others } = rows;
  const borrowed: Json | undefined = valueAt(row, ['like']) ?? (TABLE.has(from) ? from : undefined);
  if (TABLE.has(to) && borrowed === undefined)
    return fail(
      `Under that name it would take the bundled table's values for ${to}. To have them, set Like to ${to} first.`,
    );
  const [before, after] = [speciesIn(rows), speciesIn({ ...others, [to]: row })];
  const edits: Edit[] = [
    ...mentionsOf(document, Object.keys(rows), from, to),
    // This moves no text if the entry has moved or was never written, but tells Fork that its laws have.
    { at: [...ENTRIES, from], rename: to },
    ...(borrowed !== undefined && isObject(row) ? [{ at: [...ENTRIES, to, 'like'], value: borrowed }] : []),
    ...tableEdits(document, before, after, new Map([[from, to]])),
  ];
  const refusal =
    papersRefusal(document, from) ??
    (document.shelf === undefined ? movedChoice(document, before, after, { from, to }) : undefined) ??
    harmOf(document, edits);
  return refusal ? fail(refusal) : ok({ edits, redrawn: movesADraw(document, edits) });
}

/** It leaves every bottle, table and list. What cannot do without it, such as an equation, is left to the author. */
export function removeSubstance(document: JsonObject, id: string): Result<Edit[]> {
  const mentions = mentionsOf(document, Object.keys(substancesIn(document)), id, `${id}_`);
  const needed = mentions.filter(({ at, rename }) => rename === undefined && typeof at.at(-1) !== 'number');
  const places = needed.map(({ at }) => at.join('.')).join(', ');
  const refusal = papersRefusal(document, id) ?? (places && `It is needed at ${places}. Change that first.`);
  if (refusal) return fail(refusal);
  const isAlone = (list: Json | undefined): boolean => Array.isArray(list) && list.length === 1;
  return ok(mentions.map(({ at }) => ({ at: isAlone(valueAt(document, at.slice(0, -1))) ? at.slice(0, -1) : at })));
}
