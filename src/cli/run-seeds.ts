// Deals the seeds of one job out to threads.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Exit, warn } from './io.ts';
import { showProgress } from './progress.ts';
import { type RunJob, runSeeds, type SeedProgress, type SeedSummary } from './run-job.ts';

export type SeedNews = SeedProgress | { readonly failure: string };

interface Dealing {
  readonly jobs: number;
  readonly folder?: string;
  readonly signal?: AbortSignal;
}

/** A thread that cannot write stops the others, which keep their steps as they do at Ctrl+C. */
async function runOnThreads(
  job: RunJob,
  seeds: readonly number[],
  { jobs, folder, signal }: Dealing,
  hear: (news: SeedProgress) => void,
): Promise<void> {
  const script = new URL(/* @vite-ignore */ 'seed-worker.js', import.meta.url);
  const workers = Array.from({ length: jobs }, (_, thread) => {
    return new Worker(script, { workerData: { job, folder, seeds: seeds.filter((_, i) => i % jobs === thread) } });
  });
  const stop = (): void => {
    for (const worker of workers) worker.postMessage('stop');
  };
  signal?.addEventListener('abort', stop);
  let failure: string | undefined;
  const onNews = (news: SeedNews): void => {
    if ('failure' in news) {
      failure ??= news.failure;
      stop();
    } else hear(news);
  };
  await Promise.all(workers.map((worker) => once(worker.on('message', onNews), 'exit')));
  if (failure) throw new Exit(failure);
}

/** A seed's run depends on nothing but the seed, so the files are the same however the seeds are dealt out. */
export async function runMany(job: RunJob, seeds: readonly number[], dealing: Dealing): Promise<SeedSummary[]> {
  const summaries = new Map<number, SeedSummary>();
  const hear = (news: SeedProgress): void => {
    if ('warning' in news) {
      warn(news.warning);
      return;
    }
    if ('summary' in news) summaries.set(news.summary.seed, news.summary);
    const done = summaries.size;
    const doing = 'step' in news ? `Seed ${news.seed} is at step ${news.step.toLocaleString('en')}` : 'Running';
    showProgress(doing, done, seeds.length, 'seeds');
    // A cluster's log gets a line for each tenth.
    const tenth = done % Math.ceil(seeds.length / 10) === 0 || done === seeds.length;
    if ('summary' in news && tenth && !process.stderr.isTTY) warn(`${done} of ${seeds.length} seeds`);
  };
  const jobs = Math.min(dealing.jobs, seeds.length);
  if (jobs === 1) await runSeeds(job, seeds, dealing.folder, dealing.signal, hear);
  else await runOnThreads(job, seeds, { ...dealing, jobs }, hear);
  if (dealing.signal?.aborted) warn(`Stopped with ${summaries.size} of ${seeds.length} seeds done.`);
  return seeds.flatMap((seed) => summaries.get(seed) ?? []);
}
