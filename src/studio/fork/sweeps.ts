// Runs many forks on the pool of workers.
import type { Change, Effect, PairedEffect, Probe, RunSpec, Trial } from '../../worker/forks.ts';
import { kernel } from '../kernel-client/client.ts';
import { type JobControl, pool } from '../kernel-client/pool.ts';

export type SweepKind = 'range' | 'seeds' | 'ranking';

export interface SweepPlan {
  readonly spec: RunSpec;
  readonly probe: Probe;
  readonly trials: readonly Trial[];
  readonly log?: boolean;
}

export interface Sweep {
  readonly plan: SweepPlan;
  readonly effects: readonly (Effect & { readonly seed: number; readonly gap: number })[];
  /** Why each fork that gave no effect gave none. */
  readonly refusals: readonly string[];
  readonly paired: PairedEffect | null;
}

export async function runSweep(plan: SweepPlan, control: JobControl): Promise<Sweep> {
  const { spec, probe, trials } = plan;
  const results = await pool.map(trials, (worker, trial) => worker.forks.effect(spec, trial, probe), control);
  const effects = results.flatMap((result, i) =>
    result.ok ? { ...result.value, seed: trials[i].seed, gap: result.value.child - result.value.parent } : [],
  );
  const refusals = results.flatMap((result) => (result.ok ? [] : result.reason));
  return { plan, effects, refusals, paired: await kernel.forks.pairedEffect(effects) };
}

export function seedTrials(change: Change, first: number, count: number): Trial[] {
  return Array.from({ length: count }, (_, i) => ({ ...change, seed: first + i }));
}

export function samePlan(a: SweepPlan, b: SweepPlan): boolean {
  // The actions may be many, and are mostly the very same list.
  const shared = a.spec.actions === b.spec.actions;
  const text = (plan: SweepPlan): string =>
    JSON.stringify(shared ? { ...plan, spec: { ...plan.spec, actions: [] } } : plan);
  return text(a) === text(b);
}
