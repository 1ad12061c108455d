// A report as CSV, and its numbers as people read them.
import { type Cell, toCsv } from '../../formats/csv.ts';
import { COORDINATE_GROUPS } from '../campaign/coordinates.ts';
import type { Interval } from './bootstrap.ts';
import type { EvaluationReport } from './report.ts';

const COORDINATES = Object.values(COORDINATE_GROUPS).flatMap(Object.keys);
const STATISTICS = ['iqm', 'assisted_iqm', 'regret', 'pass_rate'] as const;
const RUN_COLUMNS = [
  'task',
  'world',
  'agent',
  'seed',
  'status',
  'reason',
  'score',
  'assisted_score',
  'best_protocol',
  'regret',
  'passed',
  'steps',
  'record',
] as const;

export function twoPlaces(value: number): string {
  return value.toFixed(2).replace('-0.00', '0.00');
}

/** "0.52 [0.48, 0.55]" */
export function intervalText(interval: Interval | null): string {
  if (!interval) return '–';
  const { value, low, high } = interval;
  return low === null || high === null
    ? twoPlaces(value)
    : `${twoPlaces(value)} [${twoPlaces(low)}, ${twoPlaces(high)}]`;
}

export function markNames(marked: readonly { readonly marks: object }[]): string[] {
  return [...new Set(marked.flatMap(({ marks }) => Object.keys(marks)))];
}

const intervalColumns = (name: string): string[] => [name, `${name}_low`, `${name}_high`];
const intervalCells = (interval: Interval | null): Cell[] => [interval?.value, interval?.low, interval?.high];

/** A row for each task and agent. Coordinates and marks are means. */
export function summaryCsv({ tasks, runs }: EvaluationReport): string {
  const marks = markNames(runs);
  return toCsv(
    ['task', 'agent', 'worlds', 'runs', 'failed', ...STATISTICS.flatMap(intervalColumns), ...COORDINATES, ...marks],
    tasks.flatMap(({ task, worlds, agents }) =>
      agents.map((one) => [
        ...[task, one.agent, worlds, one.runs, one.failed],
        ...STATISTICS.flatMap((name) => intervalCells(one[name])),
        ...COORDINATES.map((name) => one.coordinates[name]?.mean),
        ...marks.map((name) => one.marks[name]?.mean),
      ]),
    ),
  );
}

export function comparisonsCsv({ tasks }: EvaluationReport): string {
  return toCsv(
    ['task', 'agent', 'against', ...intervalColumns('probability')],
    tasks.flatMap(({ task, comparisons }) =>
      comparisons.map(({ agent, against, probability }) => [task, agent, against, ...intervalCells(probability)]),
    ),
  );
}

export function runsCsv({ runs }: EvaluationReport): string {
  const marks = markNames(runs);
  return toCsv(
    [...RUN_COLUMNS, ...COORDINATES, ...marks],
    runs.map((run) => [
      ...RUN_COLUMNS.map((name) => run[name]),
      ...COORDINATES.map((name) => run.coordinates[name]),
      ...marks.map((name) => run.marks[name]),
    ]),
  );
}
