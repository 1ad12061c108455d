import type { TransactionStatus } from '../contract/reply.ts';
import type { EvaluationOutcome } from '../formats/record.ts';

/** What a run has come to, as `run --json` gives it. */
export interface Scores {
  readonly actions: number;
  readonly committed: number;
  readonly assays: number;
  /** The assays that followed the task's workflow. */
  readonly eligible_assays: number;
  /** The best of those. */
  readonly best_score: number | null;
  /** The last assay's score, eligible or not. */
  readonly final_score: number | null;
}

export const NO_SCORES: Scores = {
  actions: 0,
  committed: 0,
  assays: 0,
  eligible_assays: 0,
  best_score: null,
  final_score: null,
};

/** The scores after one more step. */
export function scoresAfter(scores: Scores, status: TransactionStatus, evaluation: EvaluationOutcome): Scores {
  const { leaderboard_score: score, eligible } = evaluation;
  const counts = score !== null && eligible;
  return {
    actions: scores.actions + 1,
    committed: scores.committed + (status === 'committed' ? 1 : 0),
    assays: scores.assays + (score === null ? 0 : 1),
    eligible_assays: scores.eligible_assays + (counts ? 1 : 0),
    best_score: counts ? Math.max(scores.best_score ?? score, score) : scores.best_score,
    final_score: score ?? scores.final_score,
  };
}
