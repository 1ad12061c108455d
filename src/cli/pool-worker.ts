// A further thread of the pool.
import { parentPort, workerData } from 'node:worker_threads';
import { Exit } from './io.ts';
import { type Assignment, type FromThread, takeJobs, type Work, type WorkName } from './pool.ts';

const WORK: Readonly<Record<WorkName, () => Promise<Work<unknown, never, unknown>>>> = {
  seeds: async () => (await import('./run-seeds.ts')).seedWork,
  census: async () => (await import('./census.ts')).censusWork,
  members: async () => (await import('./generate.ts')).memberWork,
  playing: async () => (await import('./evaluate/playing.ts')).playingWork,
  judging: async () => (await import('./evaluate/judging.ts')).judgingWork,
};

const { name, shared, queue }: Assignment = workerData;
const post = (message: FromThread): void => parentPort?.postMessage(message);
const stop = new AbortController();
parentPort?.on('message', () => stop.abort());

try {
  const work = await WORK[name]();
  await takeJobs(
    work.start(shared, (news) => post({ news }), stop.signal),
    queue,
  );
} catch (error) {
  if (!(error instanceof Exit || (error instanceof Error && 'syscall' in error))) throw error;
  post({ failure: error.message });
}
parentPort?.close();
