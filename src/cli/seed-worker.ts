import { parentPort, workerData } from 'node:worker_threads';
import { runSeeds } from './run-job.ts';

await runSeeds(workerData.job, workerData.seeds, workerData.folder, (summary) => parentPort?.postMessage(summary));
