/** Work that yields how far it has come, so that it can be paused and dropped. */
export type Pausable<T, Progress = number> = Generator<Progress, T>;

const SLICE_MS = 60;

/** Lets waiting messages in. Unlike a timer, this is not slowed in a background tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Does the work in slices, between which the worker answers other calls. Undefined once it is no longer wanted. */
export async function inSlices<T, Progress>(
  work: Pausable<T, Progress>,
  isWanted: () => boolean,
  onSlice?: (progress: Progress) => void,
): Promise<T | undefined> {
  let since = performance.now();
  while (isWanted()) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() - since < SLICE_MS) continue;
    onSlice?.(next.value);
    await pause();
    since = performance.now();
  }
  return undefined;
}
