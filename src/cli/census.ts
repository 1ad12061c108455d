// Shares the census among threads.
import { type CensusJob, planCensus, runCensusJob } from '../study/qualification/census.ts';
import { type Report, reportOf } from '../study/qualification/report.ts';
import { CaseRunner } from '../study/qualification/unit.ts';
import type { Verdict } from '../study/qualification/verdict.ts';
import { CORES, runPool, type Work } from './pool.ts';
import { showProgress } from './progress.ts';

const MOST_THREADS = 4;

export function showJobs(done: number, total: number): void {
  showProgress('Qualifying', done, total, 'jobs');
}

export const censusWork: Work<null, [place: number, job: CensusJob], [place: number, verdicts: Verdict[]]> = {
  name: 'census',
  start(_, tell) {
    const runner = new CaseRunner();
    return ([place, job]) => tell([place, runCensusJob(runner, job)]);
  },
};

export async function runCensus(): Promise<Report> {
  const plan = planCensus();
  const verdicts: Verdict[][] = [];
  let done = 0;
  await runPool(censusWork, null, [...plan.jobs.entries()], {
    threads: Math.min(CORES, MOST_THREADS),
    hear([place, found]) {
      verdicts[place] = found;
      showJobs(++done, plan.jobs.length);
    },
  });
  return reportOf(plan, verdicts.flat());
}
