import type { ComponentKind } from '../../kernel/model/kind.ts';
import { type CensusJob, runCensusJob } from './census.ts';
import { runWorldJob, type WorldJob } from './own-world.ts';
import { type Plan, type Report, reportOf } from './report.ts';
import { Lab } from './unit.ts';
import type { Verdict } from './verdict.ts';

export type Job = CensusJob | WorldJob;

export function runJob(lab: Lab, job: Job): Verdict[] {
  return job.type === 'world' ? runWorldJob(lab, job) : runCensusJob(lab, job);
}

/** Runs a whole plan on this thread. */
export function runPlan(
  plan: Plan<Job>,
  kinds?: readonly ComponentKind[],
  onProgress?: (done: number, total: number) => void,
): Report {
  const lab = new Lab(kinds);
  return reportOf(
    plan,
    plan.jobs.flatMap((job, done) => {
      onProgress?.(done, plan.jobs.length);
      return runJob(lab, job);
    }),
  );
}
