import type { StepRecord } from '../../formats/record.ts';

/** The records of one experiment, from its first attempt to its close or the end of the run. */
export type Lifecycle = readonly StepRecord[];

export function lifecyclesOf(records: readonly StepRecord[]): Lifecycle[] {
  const lifecycles: StepRecord[][] = [[]];
  for (const record of records) {
    lifecycles[lifecycles.length - 1].push(record);
    if (record.environment_outcome.closed) lifecycles.push([]);
  }
  return lifecycles.filter(({ length }) => length > 0);
}

export function closingOf(lifecycle: Lifecycle): 'assay' | 'discard' | null {
  return lifecycle[lifecycle.length - 1].environment_outcome.closed;
}

export function committed({ environment_outcome }: StepRecord): boolean {
  return environment_outcome.transaction_status === 'committed';
}

/** A committed measurement other than the final assay. */
export function inProcessReading({ environment_outcome: { instrument, closed } }: StepRecord): boolean {
  return instrument !== null && closed === null;
}

/** The score of a final assay that followed the task's workflow. Any other step has none. */
export function eligibleScore({ evaluation_outcome: { leaderboard_score, eligible } }: StepRecord): number | null {
  return eligible ? leaderboard_score : null;
}

/** The highest `eligibleScore`, or null if no step has one. */
export function bestScore(records: readonly StepRecord[]): number | null {
  return records.map(eligibleScore).reduce((best, score) => (score === null ? best : Math.max(best ?? 0, score)), null);
}
