import type { AgentSpec, Comparison, Evaluation } from '../../worker/agents.ts';
import type { Table } from '../charts/series.ts';
import type { Arm } from './setup.ts';

export interface Results extends Comparison {
  readonly arms: readonly Arm[];
  /** For each arm, one for each of its specs. */
  readonly runs: readonly (readonly Evaluation[])[];
}

export interface RunRow extends Evaluation {
  readonly arm: Arm;
  readonly spec: AgentSpec;
}

export function runRows({ arms, runs }: Results): RunRow[] {
  return arms.flatMap((arm, i) => runs[i].map((run, j) => ({ ...run, arm, spec: arm.specs[j] })));
}

/** One row for each run. An undefined coordinate is an empty cell. */
export function runsTable(results: Results): Table {
  const rows = runRows(results);
  const { coordinates, metrics } = rows[0].profile;
  const about = ['agent', 'world', 'split', 'seed', 'feedback', 'law_changed_at_experiment', 'actions', 'best_score'];
  return {
    header: [...about, ...Object.keys(coordinates), ...Object.keys(metrics)],
    rows: rows.map(({ arm, spec, profile, changedAt }) => [
      spec.agent,
      arm.world ?? 'open',
      profile.split,
      profile.seed,
      spec.feedback ? Object.values(spec.feedback).join(':') : null,
      changedAt === null ? null : changedAt + 1,
      profile.steps,
      profile.best_score,
      ...Object.values(profile.coordinates),
      ...Object.entries(profile.metrics).map(([name, value]) => results.metrics[name] ?? value),
    ]),
  };
}
