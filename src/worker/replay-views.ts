// One step of a pairing, and one quantity over all its steps.

import { type Difference, type Distance, distanceOf } from '../contract/differences.ts';
import { isObject, type Json, valueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Balance, balances, reconcile } from '../study/reconcile.ts';
import { type EpilogueView, epilogueView } from './replay-epilogue.ts';
import { type Pairing, type StepStatus, statusOf } from './replay-pairing.ts';
import type { Pausable } from './slices.ts';

export interface FieldDifference {
  readonly path: string;
  /** As JSON, shortened if long. Null where that side lacks the field. */
  readonly left: string | null;
  readonly right: string | null;
  readonly distance: Distance | null;
}

export interface LineDifferences {
  /** The first of them. */
  readonly fields: readonly FieldDifference[];
  readonly count: number;
}

export interface StepSide {
  readonly action: string;
  readonly status: StepStatus | null;
  readonly reason: string | null;
  /** The agent's own words. */
  readonly rationale: string | null;
}

export interface StepView {
  readonly step: number;
  readonly sides: readonly [StepSide | null, StepSide | null];
  readonly differences: LineDifferences;
  /** At the last step, those of the closing line too. */
  readonly closing: LineDifferences | null;
  /** At the last step, what a sealed run's closing line holds. */
  readonly epilogue: EpilogueView;
  readonly readings: readonly { readonly name: string; readonly left: number | null; readonly right: number | null }[];
  readonly books: { readonly balances: readonly Balance[]; readonly faults: readonly string[] } | null;
}

/** A quantity at steps 1, 2, … on each side. NaN where a record has no number there. */
export interface Trace {
  readonly path: string;
  readonly left: Float64Array;
  readonly right: Float64Array;
}

const MOST_FIELDS = 150;
const STEPS_SEARCHED = 10;
const LONGEST_VALUE = 400;
const OBSERVATION = ['environment_outcome', 'observation'];

function shown(value: unknown): string {
  // A literal too large for a double reads as Infinity, which JSON would print as null.
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value ?? null);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function lineDifferences(found: readonly Difference[]): LineDifferences {
  const fields = found.slice(0, MOST_FIELDS).map((difference) => ({
    path: difference.path.slice(0, LONGEST_VALUE),
    left: difference.absent === 'recorded' ? null : shown(difference.recorded),
    right: difference.absent === 'replayed' ? null : shown(difference.replayed),
    distance: distanceOf(difference),
  }));
  return { fields, count: found.length };
}

function actionInWords(action: Json | undefined): string {
  if (!isObject(action)) return shown(action);
  const bare = (value: Json): string => (typeof value === 'string' ? value : shown(value));
  const { operation = 'no operation', ...fields } = action;
  const words = Object.entries(fields).map(([name, value]) => `${name} ${bare(value)}`);
  return [bare(operation), ...words].join(' · ').slice(0, LONGEST_VALUE);
}

function sideOf(record: object | undefined): StepSide | null {
  if (!record) return null;
  const reason = valueAt(record, ['environment_outcome', 'receipt', 'stopped_by', 'reason']);
  const rationale = valueAt(record, ['rationale']);
  const status = statusOf(record);
  return {
    action: actionInWords(valueAt(record, ['action'])),
    status: status === 'final_assay' ? 'committed' : status,
    reason: typeof reason === 'string' ? reason.slice(0, LONGEST_VALUE) : null,
    rationale: typeof rationale === 'string' ? rationale.slice(0, LIMITS.rationaleCharacters) : null,
  };
}

function numberAt(record: object | undefined, path: readonly string[]): number | null {
  const value = valueAt(record, path);
  return typeof value === 'number' ? value : null;
}

function channelsRead(record: object | undefined): string[] {
  const observation = valueAt(record, OBSERVATION);
  return Object.keys(isObject(observation) ? observation : {}).filter(
    (name) => numberAt(observation as object, [name]) !== null,
  );
}

export function stepView({ report, file, left, right, differencesAt }: Pairing, step: number): StepView {
  const [a, b] = [left(step), right(step)];
  const channels = [...new Set([...channelsRead(b), ...channelsRead(a)])].slice(0, MOST_FIELDS);
  const inClosing = step === report.marks.status.length ? differencesAt(step + 1) : [];
  const previous = left(step - 1);
  return {
    step,
    sides: [sideOf(a), sideOf(b)],
    differences: lineDifferences(differencesAt(step)),
    closing: inClosing.length > 0 ? lineDifferences(inClosing) : null,
    epilogue: file?.closing && step === file.lines.length ? epilogueView(file.closing) : [],
    readings: channels.map((name) => ({
      name,
      left: numberAt(a, [...OBSERVATION, name]),
      right: numberAt(b, [...OBSERVATION, name]),
    })),
    books: a && report.unreconciled ? { balances: balances(previous, a), faults: reconcile(previous, a) } : null,
  };
}

export function* tracesOf({ report, left, right }: Pairing, paths: readonly string[]): Pausable<Trace[]> {
  const count = report.marks.status.length;
  const traces = paths.map((path) => ({ path, left: new Float64Array(count), right: new Float64Array(count) }));
  const keys = paths.map((path) => path.split('.'));
  const differing = new Set(report.differing);
  for (let step = 1; step <= count; step++) {
    const a = left(step);
    // A step that replayed exactly need not be parsed twice.
    const b = report.unreconciled && !differing.has(step) ? a : right(step);
    traces.forEach((trace, i) => {
      trace.left[step - 1] = numberAt(a, keys[i]) ?? Number.NaN;
      trace.right[step - 1] = numberAt(b, keys[i]) ?? Number.NaN;
    });
    yield step;
  }
  return traces;
}

function numericPaths(value: Json | undefined, path: string): string[] {
  if (typeof value === 'number') return [path];
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) => numericPaths(item, `${path}.${key}`));
}

/** The quantities worth a chart, as the first final assay has them, or else the last step. */
export function quantitiesOf({ report, left, right }: Pairing): string[] {
  const { status } = report.marks;
  const step = status.indexOf('final_assay') + 1 || status.lastIndexOf('committed') + 1;
  const record = (report.mode === 'peer' ? undefined : right(step)) ?? left(step);
  const parts = ['observation', 'state', 'ledger'].map((part) => ['environment_outcome', part]);
  return [...parts, ['evaluation_outcome']]
    .flatMap((path) => numericPaths(valueAt(record, path), path.join('.')))
    .slice(0, 2 * MOST_FIELDS);
}

function relativeGap({ recorded, replayed }: Difference): number {
  if (typeof recorded !== 'number' || typeof replayed !== 'number') return 0;
  return Math.abs(replayed - recorded) / Math.max(Math.abs(recorded), Math.abs(replayed));
}

/** What to chart first: in the first step where a number differs, the reading or state that differs most. */
export function firstDifferingNumber({ report, differencesAt }: Pairing): string | null {
  const steps = report.differing.filter((step) => step >= 1 && step <= report.marks.status.length);
  for (const step of steps.slice(0, STEPS_SEARCHED)) {
    const numbers = differencesAt(step)
      .filter(
        ({ path, recorded, replayed }) => path.includes('_outcome.') && [recorded, replayed].some(Number.isFinite),
      )
      .sort((a, b) => relativeGap(b) - relativeGap(a));
    const physical = numbers.find(({ path }) => /\.(state\.(?!time_s)|observation\.)/.test(path));
    if (numbers.length > 0) return (physical ?? numbers[0]).path;
  }
  return null;
}
