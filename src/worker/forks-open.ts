// The fork that the page is looking at. Its runs have no hashes, which only the gates need.
import { ok, type Result } from '../contract/result.ts';
import type { Change } from '../study/fork/change.ts';
import { childOf, type Fork } from '../study/fork/fork.ts';
import { runKeepingFrames } from '../study/fork/frames.ts';
import { Run } from '../study/run.ts';
import { type ForkView, forkView, type Shown } from './forks-view.ts';
import { type RunSpec, worldOf } from './runs.ts';
import { inSlices, type Pausable } from './slices.ts';

export interface ForkProgress {
  readonly doing: 'parent' | 'child' | 'replay';
  readonly done: number;
  readonly total: number;
}

export type OnForkProgress = (progress: ForkProgress) => void;

/** Quicker work gives no progress, and is finished though it was withdrawn: a drag shows the answers that it overtakes. */
const SLOW_MS = 400;

/** The runs that were last asked for, as far as they have come. So dragging a law runs only the child. */
let parent: { readonly key: string; readonly run: Run } | undefined;
let pair: { readonly key: string; readonly fork: Fork } | undefined;
let viewed: Fork | undefined;
let latest: { withdrawn: boolean } | undefined;

function begun({ worldText, seed, actions }: RunSpec, change: Change): Result<Fork> {
  const [parentKey, key] = [JSON.stringify([worldText, seed, actions]), JSON.stringify(change)];
  if (parent?.key !== parentKey) {
    const world = worldOf(worldText);
    if (!world.ok) return world;
    parent = { key: parentKey, run: new Run(world.value, { seed, hashed: false }) };
  }
  if (pair?.key !== key || pair.fork.parent !== parent.run) {
    const child = childOf(parent.run, change);
    if (!child.ok) return child;
    pair = { key, fork: { parent: parent.run, child: child.value } };
  }
  return ok(pair.fork);
}

function* opening(spec: RunSpec, change: Change, shown: Shown): Pausable<Result<ForkView>, ForkProgress> {
  const fork = begun(spec, change);
  if (!fork.ok) return fork;
  const total = spec.actions.length;
  for (const doing of ['parent', 'child'] as const) {
    for (const done of runKeepingFrames(fork.value[doing], spec.actions)) yield { doing, done, total };
  }
  viewed = fork.value;
  return ok(forkView(viewed, shown));
}

/** Undefined if a later call overtook this one, or it was withdrawn. */
export function openFork(
  spec: RunSpec,
  change: Change,
  shown: Shown,
  onProgress?: OnForkProgress,
): Promise<Result<ForkView> | undefined> {
  const request = { withdrawn: false };
  latest = request;
  const start = performance.now();
  let slow = false;
  return inSlices(
    opening(spec, change, shown),
    () => latest === request && !(slow && request.withdrawn),
    (progress) => {
      slow = performance.now() - start >= SLOW_MS;
      if (slow) onProgress?.(progress);
    },
  );
}

export function withdraw(): void {
  if (latest) latest.withdrawn = true;
}

/** The last that was opened to its end. */
export function viewedFork(): Fork | undefined {
  return viewed;
}
