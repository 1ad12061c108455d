// One row of a class's table. Its figures are those of the replay, not those that the file claims.
import { valueAt } from '../contract/json.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { StepRecord } from '../study/record.ts';
import { replaying } from '../study/replay.ts';
import type { Cause } from '../study/replay-causes.ts';
import type { Imported } from '../study/replay-peer.ts';
import { worldName } from './replay-comparison.ts';

export interface Tally {
  /** The best final assay. */
  readonly score: number | null;
  readonly rejections: number;
  readonly rollbacks: number;
}

export interface Checked extends Tally {
  readonly verdict: 'verified' | 'peer' | Cause['kind'];
  readonly detail: string;
  readonly world: string;
  /** The same for two runs just if their laws and contract are. Null if the world cannot be built. */
  readonly worldId: string | null;
  readonly seed: number;
  readonly steps: number;
  readonly claimedScore: number | null;
  /** The end of the replay's hash chain, which copies of one run share. */
  readonly chain: string | null;
}

const NOTHING: Tally = { score: null, rejections: 0, rollbacks: 0 };

function better(best: number | null, score: unknown): number | null {
  return typeof score === 'number' ? Math.max(best ?? score, score) : best;
}

function tallied({ score, rejections, rollbacks }: Tally, record: StepRecord): Tally {
  const status = record.environment_outcome.transaction_status;
  return {
    score: better(score, record.evaluation_outcome.leaderboard_score),
    rejections: rejections + (status === 'validation_failed' || status === 'campaign_resource_rejected' ? 1 : 0),
    rollbacks: rollbacks + (status === 'rolled_back' ? 1 : 0),
  };
}

function idOf({ worldId, contractId }: CompiledWorld): string {
  return `${worldId.slice(0, 6)}${contractId.slice(0, 6)}`;
}

export function checkRun(trajectory: Trajectory, known: readonly CompiledWorld[]): Checked {
  const { header, lines } = trajectory;
  const steps = replaying(trajectory, { known, retain: false });
  let tally = NOTHING;
  let claimedScore: number | null = null;
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    const { recorded, replayed } = next.value;
    if (replayed) tally = tallied(tally, replayed);
    claimedScore = better(claimedScore, valueAt(recorded, ['evaluation_outcome', 'leaderboard_score']));
  }
  const { exact, causes, run } = next.value;
  return {
    ...tally,
    verdict: exact ? 'verified' : causes[0].kind,
    detail: causes
      .map(({ message }) => message)
      .slice(0, 3)
      .join(' '),
    world: worldName(header),
    worldId: run && idOf(run.world),
    seed: header.seed,
    steps: lines.length,
    claimedScore,
    chain: run?.closing.chain ?? null,
  };
}

export function checkImported({ run }: Imported): Checked {
  return {
    ...run.records.reduce(tallied, NOTHING),
    verdict: 'peer',
    detail: 'A trajectory of the Python package cannot be verified. The figures are those of its actions run here.',
    world: worldName(run.header),
    worldId: idOf(run.world),
    seed: run.header.seed,
    steps: run.records.length,
    claimedScore: null,
    chain: null,
  };
}
