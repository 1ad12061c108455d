import { marksInBrief, marksInWords } from '../../contract/marks.ts';
import type { Result } from '../../contract/result.ts';
import type { Cell } from '../../formats/csv.ts';
import type { Checked, ClassWorld } from '../../worker/replay.ts';
import { censusOf, type Standing, standingOf } from './class-worlds.ts';
import type { Opened, Source } from './opened.ts';
import { FINDING_TITLES } from './words.ts';

export interface ClassRow {
  readonly source: Source;
  /** Null until the file has been checked, and if it cannot be read. */
  readonly checked: Checked | null;
  readonly standing: Standing | null;
  /** Why a file that replays exactly fails in the world that the table is held to. */
  readonly departure: 'other_world' | 'other_conditions' | null;
  readonly state: 'waiting' | 'verified' | 'failed' | 'unverifiable';
  readonly verdict: string;
  readonly detail: string;
  /** What is no fault of the file, and what only the other files can tell, since each carries its own world. */
  readonly remarks: readonly string[];
}

function verdictOf(result: Result<Checked> | undefined): Pick<ClassRow, 'state' | 'verdict' | 'detail'> {
  if (!result) return { state: 'waiting', verdict: 'Not checked yet', detail: '' };
  if (!result.ok) return { state: 'failed', verdict: 'Not readable', detail: result.reason };
  const { verdict, detail } = result.value;
  if (verdict === 'verified') return { state: 'verified', verdict: 'Verified', detail };
  if (verdict === 'peer') return { state: 'unverifiable', verdict: 'Not verifiable', detail };
  return { state: 'failed', verdict: FINDING_TITLES[verdict], detail };
}

/** A table that is held to a world verifies only plain runs of that world, as `replay --against` does. */
function departureOf({ verdict, plain }: Checked, { by, same }: Standing): ClassRow['departure'] {
  if (verdict !== 'verified' || by !== 'design') return null;
  return !same ? 'other_world' : plain ? null : 'other_conditions';
}

function remarksOn(own: Checked, all: readonly { readonly name: string; readonly checked: Checked }[]): string[] {
  const twins = all.filter(({ checked }) => checked !== own && own.likeness && checked.likeness === own.likeness);
  const others = twins.length > 1 ? ` and ${twins.length - 1} more` : '';
  return [
    own.marking?.remark,
    own.assays > 0 && own.score === null && 'No final assay followed the task’s workflow, so there is no score.',
    twins.length > 0 && `The same actions, world and seed as ${twins[0].name}${others}.`,
  ].filter((remark) => typeof remark === 'string');
}

export function classRows(members: readonly Source[], checks: Opened['checks'], held: ClassWorld | null): ClassRow[] {
  const all = members.flatMap(({ key, name }) => {
    const result = checks[key]?.result;
    return result?.ok ? [{ name, checked: result.value }] : [];
  });
  const census = censusOf(all.map(({ checked }) => checked));
  return members.map((source) => {
    const result = checks[source.key]?.result;
    const row = { source, ...verdictOf(result) };
    if (!result?.ok) return { ...row, checked: null, standing: null, departure: null, remarks: [] };
    const checked = result.value;
    const standing = standingOf(checked, held, census);
    const departure = departureOf(checked, standing);
    return {
      ...row,
      ...(departure && { state: 'failed', verdict: FINDING_TITLES[departure] }),
      checked,
      standing,
      departure,
      remarks: [...standing.remarks, ...remarksOn(checked, all)],
    };
  });
}

/** It replays exactly, in a world that is not the one it was compared with, or that could be compared with none. */
export function doubtOf({ state, standing }: ClassRow): string | null {
  if (state !== 'verified' || !standing || standing.same) return null;
  return standing.same === null ? 'World not checked' : 'Changed world';
}

export function notesOf({ detail, remarks }: ClassRow): string {
  return [detail, ...remarks].join(' ').trim();
}

function yesOrNo(value: boolean | null | undefined): Cell {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : null;
}

/** The CSV's columns. New ones go at the end, for the spreadsheets that read it. */
const CELLS: Readonly<Record<string, (row: ClassRow) => Cell>> = {
  File: ({ source }) => source.name,
  World: ({ checked }) => checked?.world,
  'World identity': ({ checked }) => checked?.built?.worldId,
  Seed: ({ checked }) => checked?.seed,
  Verified: ({ state }) => yesOrNo(state === 'waiting' ? null : state === 'verified'),
  Verdict: ({ verdict }) => verdict,
  Steps: ({ checked }) => checked?.steps,
  Score: ({ checked }) => checked?.score,
  'Score in the file': ({ checked }) => checked?.claimedScore,
  Rejections: ({ checked }) => checked?.rejections,
  Rollbacks: ({ checked }) => checked?.rollbacks,
  Notes: notesOf,
  Name: ({ checked }) => checked?.name,
  Lesson: ({ checked }) => checked?.marking?.lesson,
  Marks: ({ checked }) => checked?.marking?.marks && marksInWords(checked.marking.marks),
  'Right the first time': ({ checked }) => checked?.marking?.marks?.first_time,
  Questions: ({ checked }) => checked?.marking?.marks?.questions,
  'Marks in the file': ({ checked }) =>
    checked?.marking?.recorded_marks && marksInBrief(checked.marking.recorded_marks),
  Finished: ({ checked }) => yesOrNo(checked?.marking ? null : checked?.finished),
  'Changed laws': ({ checked }) => checked?.changes,
  Feedback: ({ checked }) => checked?.feedback,
  'Held to': ({ standing }) => standing?.heldTo,
  'Same world': ({ standing }) => yesOrNo(standing?.same),
  'Contract identity': ({ checked }) => checked?.built?.contractId,
};

export const CLASS_HEADER = Object.keys(CELLS);

export function cellsOf(row: ClassRow): Cell[] {
  return Object.values(CELLS).map((cell) => cell(row));
}

/** Blanks come last, whichever way the column is sorted. */
export function sortedBy(rows: readonly ClassRow[], column: string, descending: boolean): ClassRow[] {
  return [...rows].sort((one, other) => {
    const [a = null, b = null] = [one, other].map(CELLS[column]);
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order =
      typeof a === 'number' && typeof b === 'number'
        ? a - b
        : String(a).localeCompare(String(b), 'en', { numeric: true });
    return descending ? -order : order;
  });
}
