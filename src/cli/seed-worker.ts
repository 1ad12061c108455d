import { parentPort, workerData } from 'node:worker_threads';
import { Exit } from './io.ts';
import { runSeeds } from './run-job.ts';
import type { SeedNews } from './run-seeds.ts';

const tell = (news: SeedNews): void => parentPort?.postMessage(news);
const stop = new AbortController();
parentPort?.once('message', () => stop.abort()).unref();

try {
  await runSeeds(workerData.job, workerData.seeds, workerData.folder, stop.signal, tell);
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  tell({ failure: error.message });
}
