import type { AgentSpec, Circumstances, Evaluation, Standings } from '../../worker/agents.ts';
import { lawCell } from '../charts/provenance.ts';
import type { Table } from '../charts/series.ts';
import { changeRemark } from './provenance.ts';
import type { Arm } from './setup.ts';

/** What a comparison is asked. */
export interface Contest {
  /** The world's name when it was run. */
  readonly world: string;
  readonly budget: number;
  readonly arms: readonly Arm[];
}

export interface Results extends Contest, Standings {
  /** One for each arm. */
  readonly circumstances: readonly Circumstances[];
  /** For each arm, one for each seed. */
  readonly runs: readonly (readonly Evaluation[])[];
}

export interface RunRow extends Evaluation, Circumstances {
  readonly arm: Arm;
  readonly spec: AgentSpec;
}

export function runRows({ arms, circumstances, runs }: Results): RunRow[] {
  return arms.flatMap((arm, i) =>
    runs[i].map((run, seed) => ({ ...run, ...circumstances[i], arm, spec: { ...arm.spec, seed } })),
  );
}

const CONDITIONS = [
  'world_name',
  'world_id',
  'budget',
  'script',
  'law',
  'law_old_value',
  'law_new_value',
  'law_change_probability',
  'remark',
];

/** One row for each run. An undefined coordinate is an empty cell. */
export function runsTable(results: Results): Table {
  const rows = runRows(results);
  const { coordinates, metrics } = rows[0].profile;
  const about = ['agent', 'world', 'split', 'seed', 'feedback', 'law_changed_at_experiment', 'actions', 'best_score'];
  return {
    header: [...about, ...Object.keys(coordinates), ...Object.keys(metrics), ...CONDITIONS],
    rows: rows.map(({ arm, spec, profile, changedAt, worldId, law }, index) => [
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
      results.world,
      worldId.slice(0, 12),
      results.budget,
      spec.agent === 'scripted' ? spec.protocol : null,
      law?.path,
      law && lawCell(law.from),
      law && lawCell(law.to),
      spec.change?.probability,
      changeRemark(rows[index]),
    ]),
  };
}
