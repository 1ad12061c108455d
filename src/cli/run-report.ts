import {
  type Conditions,
  changesInWords,
  conditionsAfter,
  conditionsIn,
  conditionsInWords,
  feedbackInWords,
} from '../study/conditions.ts';
import type { ScoredRun } from '../study/lean.ts';
import { NO_SCORES, type Scores, scoresAfter } from '../study/scores.ts';
import { brief, columns } from './io.ts';
import type { Recorded } from './output/record.ts';

export interface RunSummary extends Scores {
  readonly seed: number;
  /** Only where they are set apart. */
  readonly seeds?: Recorded['header']['seeds'];
  readonly conditions: Conditions;
  readonly file_full: boolean;
  /** The end of the hash chain, which `--scores-only` does not build. */
  readonly chain: string | null;
}

export function summaryOf({ header, records, closing, full = false }: Recorded): RunSummary {
  const scores = records.reduce(
    (sofar, record) => scoresAfter(sofar, record.environment_outcome.transaction_status, record.evaluation_outcome),
    NO_SCORES,
  );
  return {
    seed: header.seed,
    ...(header.seeds && { seeds: header.seeds }),
    ...scores,
    conditions: conditionsIn(header, records.at(-1)),
    file_full: full,
    chain: closing.chain,
  };
}

export function scoredSummary({ opening: { settings }, scores, experimentsBegun }: ScoredRun): RunSummary {
  return {
    seed: settings.seed,
    ...(settings.seeds && { seeds: settings.seeds }),
    ...scores,
    conditions: conditionsAfter(settings, experimentsBegun),
    file_full: false,
    chain: null,
  };
}

/** What `run` and `import` print with `--json`. `states` are those after each step, if they were asked for. */
export function runJson(run: Recorded, states?: readonly object[]): object {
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
      ...(states && { state: states[step - 1] }),
    };
  });
  return { ...summaryOf(run), steps };
}

function assaysInWords({ assays, eligible_assays, best_score }: RunSummary, threshold: number): string {
  if (assays === 0) return 'No final assay was made.';
  const skipped = `Assays that skipped part of the task's workflow are not eligible: ${assays - eligible_assays} of ${assays}.`;
  if (best_score === null) return `There is no best score. ${skipped}`;
  const best = `The best score is ${brief(best_score)}, against a threshold of ${threshold}.`;
  return eligible_assays < assays ? `${best} ${skipped}` : best;
}

export function summaryLines(summary: RunSummary, threshold: number): string[] {
  return [
    conditionsInWords(summary.conditions),
    `${summary.committed} of ${summary.actions} actions committed. ${assaysInWords(summary, threshold)}`,
  ];
}

/** Three decimals, or three figures of a reading that those would hide. */
function shownReading(reading: number): string {
  return reading !== 0 && Math.abs(reading) < 0.1 ? reading.toPrecision(3) : reading.toFixed(3);
}

export function runLines(run: Recorded): string[] {
  const rows = run.records.map(({ step, environment_outcome: outcome }) => {
    const readings = Object.entries(outcome.readings ?? {}).map(
      ([channel, { reading }]) => `${channel} ${shownReading(reading)}`,
    );
    const name = [outcome.operation ?? '?', outcome.instrument ?? ''].join(' ');
    const { reason, vessel } = outcome.receipt.stopped_by ?? {};
    return [step, name, outcome.transaction_status, vessel ? `${vessel}: ${reason}` : (reason ?? readings.join(', '))];
  });
  return [
    ...columns([['step', 'action', 'status', ''], ...rows]),
    ...summaryLines(summaryOf(run), run.world.card.scoring.threshold),
  ];
}

/** A hidden change differs from seed to seed, so changed laws have a column. */
export function seedLines(summaries: readonly RunSummary[]): string[] {
  const changed = summaries.some(({ conditions }) => conditions.changes.length > 0);
  const { feedback } = summaries[0].conditions;
  const rows = summaries.map(({ seed, actions, committed, assays, best_score, conditions }) => [
    ...[seed, actions, committed, assays, best_score],
    changed ? changesInWords(conditions.changes) : '',
  ]);
  return [
    ...columns([['seed', 'actions', 'committed', 'assays', 'best score', changed ? 'changed laws' : ''], ...rows]),
    ...(feedback ? [`Feedback: ${feedbackInWords(feedback)}.`] : []),
  ];
}
