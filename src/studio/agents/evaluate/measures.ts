// What a cell of a table is a statistic of, and how each run shows it.
import type { RunRow } from '../../../worker/evaluations.ts';

export type Measure = { readonly label: string } & (
  | { readonly of: 'run'; readonly name: 'score' | 'assisted_score' | 'regret' | 'passed' }
  | { readonly of: 'coordinates' | 'marks'; readonly name: string }
);

export const SCORE: Measure = { label: 'Best score', of: 'run', name: 'score' };

/** As the command line's report rounds. */
export function rounded(value: number | null | undefined): string {
  return typeof value === 'number' ? value.toFixed(2).replace('-0.00', '0.00') : '–';
}

export function runText(run: RunRow, measure: Measure): string {
  const value = measure.of === 'run' ? run[measure.name] : run[measure.of][measure.name];
  if (typeof value !== 'boolean') return rounded(value);
  return value ? 'Yes' : 'No';
}

/** Those that did not complete, with the folder's faults before the agents'. */
export function problemsOf(runs: readonly RunRow[]): RunRow[] {
  return ['edited', 'missing', 'failed'].flatMap((wanted) => runs.filter(({ status }) => status === wanted));
}
