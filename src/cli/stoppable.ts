const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Work that is being written is stopped by Ctrl+C or a kill, keeps its steps, and then dies of that signal. A second
 * one does not cut the writing short: `npx` and `timeout` send each twice.
 */
export async function stoppable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (signal: NodeJS.Signals): void => controller.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const result = await work(controller.signal).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  });
  if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason);
  return result;
}
