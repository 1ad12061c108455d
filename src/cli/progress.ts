// One line on a terminal's stderr that says how far long work has come. A log or a pipe gets none of it.

const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

let drawnAt: number | undefined;

/** Shows "Running: 1,200 of 20,000 steps (6%)". It may be called at every step. */
export function showProgress(doing: string, done: number, total: number, things: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || (drawnAt !== undefined && performance.now() - drawnAt < REDRAW_MS)) return;
  drawnAt = performance.now();
  const share = Math.floor((100 * done) / total);
  const line = `${doing}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')} ${things} (${share}%)`;
  // A line that wraps cannot be erased.
  stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
}

/** `showProgress` after each of many long things. A cluster's log gets a line for each tenth. */
export function logProgress(doing: string, done: number, total: number, things: string): void {
  showProgress(doing, done, total, things);
  const tenth = done % Math.ceil(total / 10) === 0 || done === total;
  if (tenth && !process.stderr.isTTY) process.stderr.write(`${done} of ${total} ${things}\n`);
}

export function stepsOf(doing: string): (done: number, total: number) => void {
  return (done, total) => showProgress(doing, done, total, 'steps');
}

/** Makes way for other output. */
export function clearProgress(): void {
  if (drawnAt !== undefined) process.stderr.write(ERASE_LINE);
  drawnAt = undefined;
}
