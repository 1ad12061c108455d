import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { clearProgress } from './progress.ts';

/** Output that was lost is a failure, unless a reader such as `head` has closed the pipe because it has enough. */
export function exitOnStdoutError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`The output cannot be written to stdout: ${error.message}.\n`);
  process.exit(2);
}

export function writeOut(text: string | Uint8Array): void {
  clearProgress();
  try {
    // Node's stream takes a write to a file as done when a full disk has cut it short.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    exitOnStdoutError(error as NodeJS.ErrnoException);
  }
}

/** Waits for a slow reader, so that replies do not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}
