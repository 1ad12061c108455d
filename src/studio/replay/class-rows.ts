import type { Result } from '../../contract/result.ts';
import type { Cell } from '../../formats/csv.ts';
import type { Checked } from '../../worker/replay.ts';
import type { Opened, Source } from './opened.ts';
import { FINDING_TITLES } from './words.ts';

export interface ClassRow {
  readonly source: Source;
  /** Null until the file has been checked, and if it cannot be read. */
  readonly checked: Checked | null;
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

/** Its world is not that of most files of that name. Dealt worlds count only if there are no others. */
function isOdd(own: Checked, all: readonly Checked[]): boolean {
  if (own.dealt || own.worldId === null || own.marking?.lesson_at_hand === false) return false;
  const namesakes = all.filter(({ world, worldId }) => world === own.world && worldId !== null);
  const voters = namesakes.filter((other) => !other.dealt || other.worldId === own.worldId);
  const others = voters.length > 1 ? voters : namesakes;
  return 2 * others.filter(({ worldId }) => worldId === own.worldId).length <= others.length;
}

function remarksOn(own: Checked, all: readonly { readonly name: string; readonly checked: Checked }[]): string[] {
  const twins = all.filter(({ checked }) => checked !== own && own.likeness && checked.likeness === own.likeness);
  const others = twins.length > 1 ? ` and ${twins.length - 1} more` : '';
  const odd = isOdd(
    own,
    all.map(({ checked }) => checked),
  );
  return [
    own.marking?.remark,
    own.assays > 0 && own.score === null && 'No final assay followed the task’s workflow, so there is no score.',
    odd && 'Its laws or task differ from those of other files with this world’s name.',
    twins.length > 0 && `The same actions, world and seed as ${twins[0].name}${others}.`,
  ].filter((remark) => typeof remark === 'string');
}

export function classRows(members: readonly Source[], checks: Opened['checks']): ClassRow[] {
  const all = members.flatMap(({ key, name }) => {
    const result = checks[key]?.result;
    return result?.ok ? [{ name, checked: result.value }] : [];
  });
  return members.map((source) => {
    const result = checks[source.key]?.result;
    const checked = result?.ok ? result.value : null;
    return { source, checked, ...verdictOf(result), remarks: checked ? remarksOn(checked, all) : [] };
  });
}

export function notesOf({ detail, remarks }: ClassRow): string {
  return [detail, ...remarks].join(' ').trim();
}

/** "1 of 3", as worked out again and as the file has it. */
export function marksOf({ checked }: ClassRow): Record<'marked' | 'claimed', string | null> {
  const [marked, claimed] = [checked?.marking?.marks, checked?.marking?.recorded_marks].map((marks) =>
    marks ? `${marks.first_time} of ${marks.questions}` : null,
  );
  return { marked, claimed };
}

function yesOrNo(value: boolean | null | undefined): Cell {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : null;
}

/** The CSV's columns. New ones go at the end, for the spreadsheets that read it. */
const CELLS: Readonly<Record<string, (row: ClassRow) => Cell>> = {
  File: ({ source }) => source.name,
  World: ({ checked }) => checked?.world,
  'World identity': ({ checked }) => checked?.worldId,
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
  Marks: (row) => marksOf(row).marked?.concat(' right the first time'),
  'Right the first time': ({ checked }) => checked?.marking?.marks?.first_time,
  Questions: ({ checked }) => checked?.marking?.marks?.questions,
  'Marks in the file': (row) => marksOf(row).claimed,
  Finished: ({ checked }) => yesOrNo(checked?.finished),
  'Changed laws': ({ checked }) => checked?.changes,
  Feedback: ({ checked }) => checked?.feedback,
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
