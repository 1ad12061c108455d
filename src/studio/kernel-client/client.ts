import { create } from 'zustand';
import { type Connection, connect, kernelOver } from './connection.ts';

const MOST_QUICK_DEATHS = 3;
const QUICK_MS = 10_000;

/** Rises each time the worker is replaced. Whatever lived in the old one must be built again. */
export const useGeneration = create<number>(() => 0);

let connection: Connection | null = null;
let deaths: number[] = [];

/** Stops whatever the worker is doing. The next call starts a new one. */
export function restartWorker(): void {
  connection?.close();
  connection = null;
  useGeneration.setState((generation) => generation + 1, true);
}

/** Input that kills every worker must not be asked again for ever: after a few deaths, queries show their error. */
function onDeath(): void {
  deaths = [...deaths.filter((time) => Date.now() - time < QUICK_MS), Date.now()];
  if (deaths.length <= MOST_QUICK_DEATHS) restartWorker();
  else connection = null;
}

export const kernel = kernelOver((area, method, args) => {
  connection ??= connect(onDeath);
  return connection.call(area, method, args);
});
