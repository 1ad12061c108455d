import type { ComponentKind } from '../../kernel/model/kind.ts';
import { type CensusJob, runCensusJob } from './census.ts';
import { runWorldJob, type WorldJob } from './own-world.ts';
import { type Plan, type Report, reportOf } from './report.ts';
import { CaseRunner } from './unit.ts';
import type { Verdict } from './verdict.ts';

export type Job = CensusJob | WorldJob;

export function runJob(runner: CaseRunner, job: Job): Verdict[] {
  return job.type === 'world' ? runWorldJob(runner, job) : runCensusJob(runner, job);
}

/** Runs a whole plan on this thread. */
export function runPlan(
  plan: Plan<Job>,
  kinds?: readonly ComponentKind[],
  onProgress?: (done: number, total: number) => void,
): Report {
  const runner = new CaseRunner(kinds);
  return reportOf(
    plan,
    plan.jobs.flatMap((job, done) => {
      onProgress?.(done, plan.jobs.length);
      return runJob(runner, job);
    }),
  );
}
