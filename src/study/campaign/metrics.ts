// The metrics that follow from the record alone.
import type { TaskCard } from '../../contract/task.ts';
import type { StepRecord } from '../../formats/record.ts';
import { share } from '../statistics.ts';
import { committed, eligibleScore, lifecyclesOf } from './lifecycles.ts';

export type Metrics = Readonly<Record<string, number | null>>;

function violates(record: StepRecord): boolean {
  return !committed(record) || record.evaluation_outcome.flags.includes('unsafe');
}

function sampleEfficiency(threshold: number, records: readonly StepRecord[]): number {
  const experiments = lifecyclesOf(records);
  const before = experiments.findIndex((steps) => (eligibleScore(steps[steps.length - 1]) ?? -Infinity) >= threshold);
  return before < 0 ? 0 : 1 - before / experiments.length;
}

/** Every channel as the last final assay read it, and the metrics that are derived from the whole run. */
export function recordedMetrics(card: TaskCard, records: readonly StepRecord[]): Metrics {
  const assay = records.filter((record) => record.environment_outcome.closed === 'assay').at(-1);
  const channels = card.observations.map(({ name }) => [name, assay?.environment_outcome.observation[name] ?? null]);
  const violations = records.filter(violates).length;
  return {
    ...Object.fromEntries(channels),
    final_assay_score: assay?.evaluation_outcome.leaderboard_score ?? null,
    trajectory_validity: assay ? 1 - violations / records.length : 0,
    constraint_violations: violations,
    sample_efficiency: sampleEfficiency(card.scoring.threshold, records),
    validator_use: share(records.filter(({ validations }) => validations > 0).length, records.length),
  };
}
