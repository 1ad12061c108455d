import type { Result } from '../../contract/result.ts';
import type { Cell } from '../../formats/csv.ts';
import type { Checked } from '../../worker/replay.ts';
import type { Source } from './store.ts';
import { FINDING_TITLES } from './words.ts';

export interface ClassRow {
  readonly source: Source;
  /** Null until the file has been checked, and if it cannot be read. */
  readonly checked: Checked | null;
  readonly state: 'waiting' | 'verified' | 'failed' | 'unverifiable';
  readonly verdict: string;
  readonly detail: string;
  /** What replay alone cannot tell, since each file carries its own world. */
  readonly remarks: readonly string[];
}

export const CLASS_HEADER = [
  'File',
  'World',
  'World identity',
  'Seed',
  'Verified',
  'Verdict',
  'Steps',
  'Score',
  'Score in the file',
  'Rejections',
  'Rollbacks',
  'Notes',
];

function verdictOf(result: Result<Checked> | undefined): Pick<ClassRow, 'state' | 'verdict' | 'detail'> {
  if (!result) return { state: 'waiting', verdict: 'Not checked yet', detail: '' };
  if (!result.ok) return { state: 'failed', verdict: 'Not readable', detail: result.reason };
  const { verdict, detail } = result.value;
  if (verdict === 'verified') return { state: 'verified', verdict: 'Verified', detail };
  if (verdict === 'peer') return { state: 'unverifiable', verdict: 'Not verifiable', detail };
  return { state: 'failed', verdict: FINDING_TITLES[verdict], detail };
}

function remarksOn(own: Checked, all: readonly { readonly name: string; readonly checked: Checked }[]): string[] {
  const namesakes = all.filter(({ checked }) => checked.world === own.world && checked.worldId !== null);
  const alike = namesakes.filter(({ checked }) => checked.worldId === own.worldId).length;
  const twins = all.filter(({ checked }) => checked !== own && own.chain !== null && checked.chain === own.chain);
  const others = twins.length > 1 ? ` and ${twins.length - 1} more` : '';
  return [
    alike > 0 &&
      2 * alike <= namesakes.length &&
      'Its laws or task differ from those of other files with this world’s name.',
    twins.length > 0 && `The same actions, world and seed as ${twins[0].name}${others}.`,
  ].filter((remark) => remark !== false);
}

export function classRows(members: readonly Source[], results: Readonly<Record<string, Result<Checked>>>): ClassRow[] {
  const all = members.flatMap(({ key, name }) => {
    const result = results[key];
    return result?.ok ? [{ name, checked: result.value }] : [];
  });
  return members.map((source) => {
    const result = results[source.key];
    const checked = result?.ok ? result.value : null;
    return { source, checked, ...verdictOf(result), remarks: checked ? remarksOn(checked, all) : [] };
  });
}

export function notesOf({ detail, remarks }: ClassRow): string {
  return [detail, ...remarks].join(' ').trim();
}

export function cellsOf(row: ClassRow): Cell[] {
  const { source, checked, state, verdict } = row;
  const { world, worldId, seed, steps, score, claimedScore, rejections, rollbacks }: Partial<Checked> = checked ?? {};
  const verified = state === 'waiting' ? null : state === 'verified' ? 'yes' : 'no';
  return [
    source.name,
    world,
    worldId,
    seed,
    verified,
    verdict,
    steps,
    score,
    claimedScore,
    rejections,
    rollbacks,
    notesOf(row),
  ];
}

/** Blanks come last, whichever way the column is sorted. */
export function sortedBy(rows: readonly ClassRow[], column: string, descending: boolean): ClassRow[] {
  const index = CLASS_HEADER.indexOf(column);
  return [...rows].sort((one, other) => {
    const [a = null, b = null] = [cellsOf(one)[index], cellsOf(other)[index]];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order =
      typeof a === 'number' && typeof b === 'number'
        ? a - b
        : String(a).localeCompare(String(b), 'en', { numeric: true });
    return descending ? -order : order;
  });
}
