// A thread of the pool.
import { parentPort, workerData } from 'node:worker_threads';
import { censusWork } from './census.ts';
import { judgingWork } from './evaluate/judging.ts';
import { playingWork } from './evaluate/playing.ts';
import { memberWork } from './generate.ts';
import { Exit } from './io.ts';
import type { FromThread, ToThread, Work } from './pool.ts';
import { seedWork } from './run-seeds.ts';

const WORK: readonly Work<unknown, never, unknown>[] = [seedWork, censusWork, memberWork, playingWork, judgingWork];

const post = (message: FromThread): void => parentPort?.postMessage(message);
const stop = new AbortController();
const work = WORK.find(({ name }) => name === workerData.name);
if (!work) throw new Error(`No work is called ${workerData.name}.`);
const perform = work.start(workerData.shared, (news) => post({ news }), stop.signal);

async function take(job: never): Promise<void> {
  try {
    await perform(job);
  } catch (error) {
    if (!(error instanceof Exit || (error instanceof Error && 'syscall' in error))) throw error;
    post({ failure: error.message });
  }
  post('free');
}

parentPort?.on('message', (message: ToThread) => {
  if (message === 'stop') stop.abort();
  else if (message === 'end') parentPort?.close();
  else void take(message.job as never);
});
post('free');
