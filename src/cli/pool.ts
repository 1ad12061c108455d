// One queue of jobs for any number of threads. Each thread takes the next job when it has done its last.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InvalidArgumentError } from 'commander';
import { Exit, wholeNumber } from './io.ts';

/** A kind of work. What it shares, its jobs and its news are plain data, since they cross between threads. */
export interface Work<Shared, Job, News> {
  /** By which `pool-worker.ts`, which lists every kind, finds it. */
  readonly name: string;
  /** Called once in each thread. It gives the function that does one job. */
  start(shared: Shared, tell: (news: News) => void, signal: AbortSignal): (job: Job) => void | Promise<void>;
}

export interface Pool<News> {
  readonly threads: number;
  readonly hear: (news: News) => void;
  /** Starts no further job, and tells those that are running. */
  readonly signal?: AbortSignal;
}

export type ToThread = { readonly job: unknown } | 'stop' | 'end';
export type FromThread = { readonly news: unknown } | { readonly failure: string } | 'free';

export const MOST_THREADS = 256;
/** How long a signal may have to wait to be heard. */
const DEAF_MS = 50;

export function threadCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 1 || count > MOST_THREADS) throw new InvalidArgumentError(`--jobs is from 1 to ${MOST_THREADS}.`);
  return count;
}

export const CORES = Math.min(availableParallelism(), MOST_THREADS);

/** When this thread last let events in. */
let heard = 0;

/** Lets signals and messages in, if they have waited long. Long work calls it at each step. */
export async function listen(): Promise<void> {
  if (performance.now() - heard > DEAF_MS) heard = await setImmediate(performance.now());
}

/** A thread that fails, or `hear`, stops the others as Ctrl+C does. */
async function onThreads<News>(
  workerData: { readonly name: string; readonly shared: unknown },
  jobs: readonly unknown[],
  { threads, hear, signal }: Pool<News>,
): Promise<void> {
  const script = new URL(/* @vite-ignore */ 'pool-worker.js', import.meta.url);
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
  let next = 0;
  let failure: Error | undefined;
  const stop = (): void => {
    next = jobs.length;
    for (const worker of workers) worker.postMessage('stop' satisfies ToThread);
  };
  const failWith = (error: Error): void => {
    failure ??= error;
    stop();
  };
  const heed = (news: News): void => {
    try {
      hear(news);
    } catch (error) {
      failWith(error as Error);
    }
  };
  signal?.addEventListener('abort', stop);
  const served = workers.map((worker) => {
    worker.on('message', (message: FromThread) => {
      if (message === 'free')
        worker.postMessage((next < jobs.length ? { job: jobs[next++] } : 'end') satisfies ToThread);
      else if ('failure' in message) failWith(new Exit(message.failure));
      else heed(message.news as News);
    });
    return once(worker, 'exit').catch(failWith);
  });
  await Promise.all(served);
  signal?.removeEventListener('abort', stop);
  if (failure) throw failure;
}

/** With one thread, or one job, the work is done on this thread. */
export async function runPool<Shared, Job, News>(
  work: Work<Shared, Job, News>,
  shared: Shared,
  jobs: readonly Job[],
  pool: Pool<News>,
): Promise<void> {
  const { hear, signal = new AbortController().signal } = pool;
  const threads = Math.min(pool.threads, jobs.length);
  if (threads === 0 || signal.aborted) return;
  if (threads > 1) return onThreads({ name: work.name, shared }, jobs, { ...pool, threads });
  const perform = work.start(shared, hear, signal);
  for (const job of jobs) {
    if (signal.aborted) return;
    await perform(job);
    await listen();
  }
}
