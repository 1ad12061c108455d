// A run's figures as its replay gives them, whatever its file claims.
import { valueAt } from '../contract/json.ts';
import type { StepRecord } from '../formats/record.ts';
import { eligibleScore } from './campaign/lifecycles.ts';

export interface Tally {
  readonly assays: number;
  /** The best final assay that followed the task's workflow. */
  readonly score: number | null;
  /** The same, as the file has it. */
  readonly claimedScore: number | null;
  readonly rejections: number;
  readonly rollbacks: number;
}

export const NO_STEPS: Tally = { assays: 0, score: null, claimedScore: null, rejections: 0, rollbacks: 0 };

function better(best: number | null, score: unknown): number | null {
  return typeof score === 'number' ? Math.max(best ?? score, score) : best;
}

/** `replayed` is undefined for a step after the episode's end. `recorded` may come from an untrusted file. */
export function tallied(tally: Tally, replayed: StepRecord | undefined, recorded?: object): Tally {
  const { transaction_status: status, closed } = replayed?.environment_outcome ?? {};
  const claim = (field: string): unknown => valueAt(recorded, ['evaluation_outcome', field]);
  return {
    assays: tally.assays + Number(closed === 'assay'),
    score: better(tally.score, replayed && eligibleScore(replayed)),
    claimedScore: better(tally.claimedScore, claim('eligible') !== false && claim('leaderboard_score')),
    rejections: tally.rejections + Number(status === 'validation_failed' || status === 'campaign_resource_rejected'),
    rollbacks: tally.rollbacks + Number(status === 'rolled_back'),
  };
}

/** "0.1602 in the replay, and 0.7919 in the file", or the one score on which they agree. */
export function bestScoreInWords({ assays, score, claimedScore }: Tally): string {
  const [replayed, claimed] = [score, claimedScore].map((value) =>
    value === null ? 'none' : Number(value.toPrecision(4)),
  );
  const why = assays > 0 && score === null ? ' (no final assay followed the task’s workflow)' : '';
  return score === claimedScore ? `${replayed}${why}` : `${replayed} in the replay${why}, and ${claimed} in the file`;
}
