import { type Connection, connect, type Kernel, kernelOver, WorkerLost } from './connection.ts';

export interface JobControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

const MOST_WORKERS = 8;

/** Warm workers, kept between batches. */
const idle = new Set<Connection>();

function borrow(): Connection {
  const [warm] = idle;
  if (warm && idle.delete(warm)) return warm;
  const started: Connection = connect(() => idle.delete(started));
  return started;
}

/** Runs the jobs on workers of their own and gives the results in job order. A job whose worker dies is tried once more. */
async function map<Job, Reply>(
  jobs: readonly Job[],
  call: (worker: Kernel, job: Job, index: number) => Promise<Reply>,
  { signal, onProgress }: JobControl = {},
): Promise<Reply[]> {
  const replies = new Array<Reply>(jobs.length);
  const working = new Set<Connection>();
  let next = 0;
  let done = 0;
  let stopped = false;

  function stop(): void {
    stopped = true;
    for (const connection of working) connection.close();
  }

  async function attempt(index: number, retries: number): Promise<Reply> {
    const connection = borrow();
    working.add(connection);
    try {
      const reply = await call(kernelOver(connection.call), jobs[index], index);
      if (!stopped) idle.add(connection);
      return reply;
    } catch (error) {
      connection.close();
      if (stopped || retries === 0 || !(error instanceof WorkerLost)) throw error;
      return attempt(index, retries - 1);
    } finally {
      working.delete(connection);
    }
  }

  async function lane(): Promise<void> {
    while (next < jobs.length && !stopped) {
      const index = next++;
      replies[index] = await attempt(index, 1);
      onProgress?.(++done, jobs.length);
    }
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);
  onProgress?.(0, jobs.length);
  try {
    await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) }, lane));
  } catch (error) {
    stop();
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
  signal?.throwIfAborted();
  return replies;
}

export const pool = { map };
