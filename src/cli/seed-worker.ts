import { parentPort, workerData } from 'node:worker_threads';
import { runSeeds } from './run-job.ts';

runSeeds(workerData.job, workerData.seeds, workerData.folder, (summary) => parentPort?.postMessage(summary));
