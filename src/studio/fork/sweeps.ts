// Runs many forks on the pool of workers, in the background.
import { kernel } from '../kernel-client/client.ts';
import { defineJob, type Job } from '../kernel-client/jobs.ts';
import { type JobControl, pool } from '../kernel-client/pool.ts';
import { useFork } from './store.ts';
import type { Sweep, SweepKind, SweepPlan } from './sweep-plan.ts';

async function runSweep(plan: SweepPlan, control: JobControl): Promise<Sweep> {
  const { spec, probe, trials } = plan;
  const results = await pool.map(trials, (worker, point) => worker.forks.effect(spec, point, probe), control);
  const effects = results.flatMap((result, i) =>
    result.ok ? { ...result.value, seed: trials[i].seed, gap: result.value.child - result.value.parent } : [],
  );
  const refusals = results.flatMap((result, i) => (result.ok ? [] : { ...trials[i], reason: result.reason }));
  return { plan, effects, refusals, paired: await kernel.forks.pairedEffect(effects) };
}

function sweepJob(kind: SweepKind, label: string): Job<SweepPlan> {
  return defineJob({
    name: `fork.${kind}`,
    label,
    screen: 'fork',
    store: useFork,
    async run(plan: SweepPlan, control) {
      const sweep = await runSweep(plan, control);
      control.keep(({ sweeps }) => ({ sweeps: { ...sweeps, [kind]: sweep } }));
    },
  });
}

export const SWEEP_JOBS: Readonly<Record<SweepKind, Job<SweepPlan>>> = {
  range: sweepJob('range', 'Forking over a range'),
  seeds: sweepJob('seeds', 'Forking over seeds'),
  ranking: sweepJob('ranking', 'Ranking the laws'),
};
