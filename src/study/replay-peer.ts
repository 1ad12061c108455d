// Runs the actions of a Python package's trajectory on our world. Statuses should agree; readings need not.
import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { type PeerStep, type PeerTrajectory, STATUS_FIELDS } from '../formats/peer-trajectory.ts';
import type { StepRecord } from '../formats/record.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { type OnProgress, type Run, runActions } from './run.ts';

export interface StatusDifference {
  readonly step: number;
  readonly field: string;
  readonly peer: unknown;
  /** Null if our episode had ended. */
  readonly ours: unknown;
}

export interface Imported {
  readonly run: Run;
  readonly differences: readonly StatusDifference[];
}

export function statusDifferences(
  step: number,
  { statuses }: PeerStep,
  record: StepRecord | undefined,
): StatusDifference[] {
  if (!record) return [{ step, field: 'transaction_status', peer: statuses.transaction_status ?? null, ours: null }];
  return STATUS_FIELDS.filter((field) => field in statuses)
    .map((field) => ({ step, field, peer: statuses[field], ours: record.environment_outcome[field] }))
    .filter(({ peer, ours }) => peer !== ours);
}

/** Fails only if the compiler rejects the world. */
export function importPeer({ world, seed, agent, steps }: PeerTrajectory, onProgress?: OnProgress): Result<Imported> {
  const compilation = compileWorld(world);
  if (!compilation.accepted) {
    const [{ path, message }] = compilation.diagnostics;
    return fail(`Its world was rejected at ${path}: ${message}`);
  }
  const run = runActions(
    compilation.world,
    steps.map(({ action }) => action),
    { seed, agent },
    onProgress,
  );
  return ok({ run, differences: steps.flatMap((step, i) => statusDifferences(i + 1, step, run.records[i])) });
}

/** The package's step with its fields where our records have them. */
export function asRecord({ action, statuses, observation, reward, leaderboard_score }: PeerStep): JsonObject {
  return {
    action,
    environment_outcome: { ...statuses, observation },
    evaluation_outcome: { reward, leaderboard_score },
  };
}

export function agreementInWords({ steps }: PeerTrajectory, { differences, run }: Imported): string {
  if (differences.length === 0) return `The statuses of all ${steps.length} steps agree with the Python package's.`;
  const [{ step, field, peer, ours }] = differences;
  const count = new Set(differences.map((difference) => difference.step)).size;
  const first =
    step > run.records.length
      ? 'the episode has already ended here'
      : `${field} is ${JSON.stringify(peer)} there and ${JSON.stringify(ours)} here`;
  return `The statuses of ${count} of ${steps.length} steps differ from the Python package's. At step ${step}, ${first}.`;
}
