// One queue of jobs for any number of threads. Each thread takes the next job when it has done its last.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InvalidArgumentError } from 'commander';
import { Exit, wholeNumber } from './io.ts';

export type WorkName = 'seeds' | 'census' | 'members' | 'playing' | 'judging';

/** A kind of work. What it shares, its jobs and its news are plain data, since they cross between threads. */
export interface Work<Shared, Job, News> {
  /** By which `pool-worker.ts`, which lists every kind, finds it. */
  readonly name: WorkName;
  /** Called once in each thread. It gives the function that does one job. */
  start(shared: Shared, tell: (news: News) => void, signal: AbortSignal): (job: Job) => void | Promise<void>;
}

export interface Pool<News> {
  readonly threads: number;
  readonly hear: (news: News) => void;
  /** Starts no further job, and tells those that are running. */
  readonly signal?: AbortSignal;
}

/** Every thread has all the jobs, and they share the count of those that are taken. */
interface Queue<Job> {
  readonly jobs: readonly Job[];
  readonly taken: Int32Array;
}

/** What a further thread starts with. The only message that it is sent tells it to stop. */
export interface Assignment {
  readonly name: WorkName;
  readonly shared: unknown;
  readonly queue: Queue<never>;
}

export type FromThread = { readonly news: unknown } | { readonly failure: string };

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

export function isDeaf(): boolean {
  return performance.now() - heard > DEAF_MS;
}

/** Lets signals and messages in, if they have waited long. Long work calls it at each step. */
export async function listen(): Promise<void> {
  if (isDeaf()) heard = await setImmediate(performance.now());
}

export async function takeJobs<Job>(
  perform: (job: Job) => void | Promise<void>,
  { jobs, taken }: Queue<Job>,
): Promise<void> {
  for (let next = Atomics.add(taken, 0, 1); next < jobs.length; next = Atomics.add(taken, 0, 1)) {
    await perform(jobs[next]);
    await listen();
  }
}

/** This thread is the first of the pool's. One that fails, or `hear`, stops the others as Ctrl+C does. */
export async function runPool<Shared, Job, News>(
  work: Work<Shared, Job, News>,
  shared: Shared,
  jobs: readonly Job[],
  { threads, hear, signal }: Pool<News>,
): Promise<void> {
  if (jobs.length === 0 || signal?.aborted) return;
  const queue = { jobs, taken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const script = new URL(/* @vite-ignore */ 'pool-worker.js', import.meta.url);
  const workerData = { name: work.name, shared, queue };
  const workers = Array.from({ length: Math.min(threads, jobs.length) - 1 }, () => new Worker(script, { workerData }));
  const here = new AbortController();
  let failure: unknown;
  const stop = (): void => {
    Atomics.store(queue.taken, 0, jobs.length);
    here.abort();
    for (const worker of workers) worker.postMessage('stop');
  };
  const failWith = (error: unknown): void => {
    failure ??= error;
    stop();
  };
  const heed = (news: News): void => {
    try {
      hear(news);
    } catch (error) {
      failWith(error);
    }
  };
  signal?.addEventListener('abort', stop);
  const others = workers.map((worker) => {
    worker.on('message', (message: FromThread) =>
      'failure' in message ? failWith(new Exit(message.failure)) : heed(message.news as News),
    );
    return once(worker, 'exit').catch(failWith);
  });
  try {
    await takeJobs(work.start(shared, heed, here.signal), queue);
  } catch (error) {
    failWith(error);
  }
  await Promise.all(others);
  signal?.removeEventListener('abort', stop);
  if (failure) throw failure;
}
