import type { Run } from '../study/run.ts';
import { brief, columns } from './io.ts';

export interface RunSummary {
  readonly seed: number;
  readonly actions: number;
  readonly committed: number;
  readonly assays: number;
  readonly best_score: number | null;
  readonly final_score: number | null;
  /** The end of the hash chain. */
  readonly chain: string;
}

export function summaryOf({ header, records, closing }: Run): RunSummary {
  const scores = records.flatMap((record) => record.evaluation_outcome.leaderboard_score ?? []);
  return {
    seed: header.seed,
    actions: records.length,
    committed: records.filter((record) => record.environment_outcome.transaction_status === 'committed').length,
    assays: scores.length,
    best_score: scores.length > 0 ? scores.reduce((best, score) => Math.max(best, score)) : null,
    final_score: scores.at(-1) ?? null,
    chain: closing.chain,
  };
}

/** What `run` and `import` print with `--json`. */
export function runJson(run: Run): object {
  const steps = run.records.map(({ step, action, environment_outcome: outcome, evaluation_outcome: evaluation }) => {
    const { transaction_status, rollback_reason, terminated, truncated, observation, receipt, closed } = outcome;
    const { stopped_by, failed_preconditions } = receipt;
    const verdict = { transaction_status, rollback_reason, stopped_by, failed_preconditions };
    return {
      step,
      action,
      ...verdict,
      experiment_ended: closed !== null,
      terminated,
      truncated,
      observation,
      ...evaluation,
    };
  });
  return { ...summaryOf(run), steps };
}

export function runLines(run: Run): string[] {
  const rows = run.records.map(({ step, environment_outcome: outcome }) => {
    const readings = Object.entries(outcome.readings ?? {}).map(
      ([channel, { reading }]) => `${channel} ${reading.toFixed(3)}`,
    );
    const name = [outcome.operation ?? '?', outcome.instrument ?? ''].join(' ');
    return [step, name, outcome.transaction_status, outcome.receipt.stopped_by?.reason ?? readings.join(', ')];
  });
  const { actions, committed, best_score } = summaryOf(run);
  const score =
    best_score === null
      ? 'No final assay was made.'
      : `The best score is ${brief(best_score)}, against a threshold of ${run.world.card.scoring.threshold}.`;
  return [
    ...columns([['step', 'action', 'status', ''], ...rows]),
    `${committed} of ${actions} actions committed. ${score}`,
  ];
}
