// Shares the census among threads. Each is the command line started again, and takes the next job from one counter.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { type CensusJob, planCensus, runCensusJob } from '../study/qualification/census.ts';
import { type Report, reportOf } from '../study/qualification/report.ts';
import { Lab } from '../study/qualification/unit.ts';
import type { Verdict } from '../study/qualification/verdict.ts';
import { showProgress } from './progress.ts';

const MOST_THREADS = 4;

interface Queue {
  readonly jobs: readonly CensusJob[];
  readonly next: Int32Array;
}

type Done = [index: number, verdicts: Verdict[]];

export function showJobs(done: number, total: number): void {
  showProgress('Qualifying', done, total, 'jobs');
}

function drain({ jobs, next }: Queue): Done[] {
  const lab = new Lab();
  const done: Done[] = [];
  for (let i = Atomics.add(next, 0, 1); i < jobs.length; i = Atomics.add(next, 0, 1)) {
    showJobs(i, jobs.length);
    done.push([i, runCensusJob(lab, jobs[i])]);
  }
  return done;
}

/** In a thread that `runCensus` started, does its share and returns true. */
export function serveCensus(): boolean {
  if (!workerData?.census) return false;
  parentPort?.postMessage(drain(workerData.census));
  return true;
}

export async function runCensus(): Promise<Report> {
  const plan = planCensus();
  const census: Queue = { jobs: plan.jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const script = new URL(/* @vite-ignore */ 'chemworld.js', import.meta.url);
  const helpers = Array.from({ length: Math.min(availableParallelism(), MOST_THREADS) - 1 }, () =>
    once(new Worker(script, { argv: ['qualify'], workerData: { census } }), 'message'),
  );
  const done: Done[] = [...drain(census), ...(await Promise.all(helpers)).flatMap(([share]) => share)];
  return reportOf(
    plan,
    done.sort(([a], [b]) => a - b).flatMap(([, verdicts]) => verdicts),
  );
}
