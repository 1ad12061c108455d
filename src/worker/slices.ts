/** Work that yields how far it has come, so that it can be paused and dropped. */
export type Pausable<T, Progress = number> = Generator<Progress, T>;

/** How far one pass over a run's steps has come. */
export interface Pass<Doing extends string> {
  readonly doing: Doing;
  readonly done: number;
  readonly total: number;
}

const SLICE_MS = 60;

/** Quicker work gives no progress, and is finished though it was withdrawn: a drag shows the answers that it overtakes. */
const SLOW_MS = 400;

/** Lets waiting messages in. Unlike a timer, this is not slowed in a background tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Does the work in slices, between which the worker answers other calls. Undefined once it is no longer wanted. */
export function inSlices<T, Progress>(work: Pausable<T, Progress>): Promise<T>;
export function inSlices<T, Progress>(
  work: Pausable<T, Progress>,
  isWanted: () => boolean,
  onSlice?: (progress: Progress) => void,
): Promise<T | undefined>;
export async function inSlices<T, Progress>(
  work: Pausable<T, Progress>,
  isWanted = (): boolean => true,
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

/** Work that counts its steps, as a named pass. */
export function* asPass<T, Doing extends string>(
  doing: Doing,
  total: number,
  work: Pausable<T>,
): Pausable<T, Pass<Doing>> {
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    yield { doing, done: next.value, total };
  }
}

/** The requests of one view, of which only the latest is wanted. */
export class LatestWork {
  private latest: { withdrawn: boolean } | undefined;

  /** Undefined if a later request overtook this one, or it was withdrawn. */
  do<T, Progress>(work: Pausable<T, Progress>, onProgress?: (progress: Progress) => void): Promise<T | undefined> {
    const request = { withdrawn: false };
    this.latest = request;
    const start = performance.now();
    let slow = false;
    return inSlices(
      work,
      () => this.latest === request && !(slow && request.withdrawn),
      (progress) => {
        slow = performance.now() - start >= SLOW_MS;
        if (slow) onProgress?.(progress);
      },
    );
  }

  withdraw(): void {
    if (this.latest) this.latest.withdrawn = true;
  }
}
