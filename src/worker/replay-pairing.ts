// What the Replay screen shows, whatever is compared with what. Records stay in the worker; the page gets a report.

import type { Difference } from '../contract/differences.ts';
import { isObject, type JsonObject, valueAt } from '../contract/json.ts';
import type { TransactionStatus } from '../contract/reply.ts';
import type { Header } from '../formats/record.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import { type Conditions, changesInWords, feedbackInWords, seedsInWords } from '../study/conditions.ts';
import { type Marking, markingInWords } from '../study/lesson/hand-in.ts';
import type { Unreconciled } from '../study/replay.ts';
import { type Episode, episodeInWords, type Remark } from '../study/replay-account.ts';
import type { Cause } from '../study/replay-causes.ts';
import { bestScoreInWords, type Tally } from '../study/replay-tally.ts';

export type StepStatus = TransactionStatus | 'final_assay';

/** One entry for each step. Columns cross to the page many times faster than objects. */
export interface MarkColumns {
  readonly status: StepStatus[];
  readonly label: string[];
  readonly time_s: number[];
}

export interface Finding {
  readonly kind: Cause['kind'] | 'other_setup' | 'other_action' | 'other_result' | 'other_length' | 'other_status';
  readonly step: number;
  readonly diverges: boolean;
  readonly message: string;
}

export interface Report {
  readonly mode: 'replay' | 'design' | 'runs' | 'peer';
  readonly marks: MarkColumns;
  /** The lines that differ: 0 is the header, and the one after the last step is the closing line. */
  readonly differing: readonly number[];
  readonly findings: readonly Finding[];
  /** What is worth knowing and is no difference. */
  readonly notes: readonly string[];
  /** What is no mismatch, and yet may make the score another than it seems. */
  readonly remarks: readonly Remark[];
  /** Null where the books were not checked. */
  readonly unreconciled: readonly Unreconciled[] | null;
  readonly facts: readonly (readonly [name: string, value: string])[];
}

export interface Pairing {
  readonly report: Report;
  /** The left side, unless that is a file of the Python package. */
  readonly file?: Trajectory;
  /** The record of a step, from 1, on each side. */
  left(step: number): JsonObject | undefined;
  right(step: number): JsonObject | undefined;
  /** Of any line, the header and the closing line too. */
  differencesAt(line: number): readonly Difference[];
}

const STATUSES: readonly TransactionStatus[] = [
  'committed',
  'validation_failed',
  'campaign_resource_rejected',
  'rolled_back',
];
const LONGEST_LABEL = 40;

/** The record may come from an untrusted file. */
export function statusOf(record: object | undefined): StepStatus | null {
  const outcome = valueAt(record, ['environment_outcome']);
  if (valueAt(outcome, ['closed']) === 'assay') return 'final_assay';
  return STATUSES.find((status) => status === valueAt(outcome, ['transaction_status'])) ?? null;
}

export function emptyMarks(): MarkColumns {
  return { status: [], label: [], time_s: [] };
}

export function addMark(marks: MarkColumns, record: object | undefined): void {
  const name = valueAt(record, ['environment_outcome', 'operation']) ?? valueAt(record, ['action', 'operation']);
  const time_s = valueAt(record, ['environment_outcome', 'ledger', 'time_s']);
  marks.status.push(statusOf(record) ?? 'validation_failed');
  marks.label.push(typeof name === 'string' ? name.slice(0, LONGEST_LABEL) : 'unknown action');
  marks.time_s.push(Math.max(marks.time_s.at(-1) ?? 0, Number.isFinite(time_s) ? Number(time_s) : 0));
}

export function worldName({ world }: Pick<Header, 'world'>): string {
  return isObject(world) && typeof world.composition_id === 'string' ? world.composition_id : 'unnamed';
}

/** What is known only from a replay. */
interface Replayed {
  readonly episode: Episode | null;
  readonly member: string | null;
  readonly tally: Tally;
  readonly marking: Marking | null;
}

export function factsOf(
  { header, steps, conditions }: { readonly header: Header; readonly steps: number; readonly conditions: Conditions },
  replayed?: Replayed,
): Report['facts'] {
  const { agent, model_version } = header;
  const marking = replayed?.marking ?? null;
  const facts: [string, string | null][] = [
    ['Name', marking && (agent ?? 'none')],
    ['Lesson', marking && (marking.lesson ?? 'unknown')],
    ['Marks', marking && markingInWords(marking)],
    ['World', worldName(header)],
    ['Family member', replayed?.member ?? null],
    ['Seed', seedsInWords(header)],
    ['Steps', steps.toLocaleString('en')],
    ['Agent', marking ? null : agent],
    ['Sealed run', header.run_id ?? null],
    ['Campaign', header.campaign_id ?? null],
    ['Episode', replayed?.episode ? episodeInWords(replayed.episode) : null],
    ['Best score', replayed?.episode ? bestScoreInWords(replayed.tally) : null],
    ['Changed laws', changesInWords(conditions.changes)],
    ['Feedback', feedbackInWords(conditions.feedback)],
    ['Model version', String(model_version)],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}
