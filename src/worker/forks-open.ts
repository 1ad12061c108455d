// The fork that the page is looking at. Its runs have no hashes, which only the gates need.
import { ok, type Result } from '../contract/result.ts';
import type { Change } from '../study/fork/change.ts';
import { childOf, type Fork } from '../study/fork/fork.ts';
import { runKeepingFrames } from '../study/fork/frames.ts';
import { Run } from '../study/run.ts';
import { type ForkView, forkView, type Shown } from './forks-view.ts';
import { type RunSpec, worldOf } from './runs.ts';
import { asPass, LatestWork, type Pass, type Pausable } from './slices.ts';

export type ForkProgress = Pass<'parent' | 'child' | 'replay'>;

export type OnForkProgress = (progress: ForkProgress) => void;

/** The runs that were last asked for, as far as they have come. So dragging a law runs only the child. */
let parent: { readonly key: string; readonly run: Run } | undefined;
let pair: { readonly key: string; readonly fork: Fork } | undefined;
let viewed: Fork | undefined;

const views = new LatestWork();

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
  for (const side of ['parent', 'child'] as const)
    yield* asPass(side, spec.actions.length, runKeepingFrames(fork.value[side], spec.actions));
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
  return views.do(opening(spec, change, shown), onProgress);
}

export function withdraw(): void {
  views.withdraw();
}

/** The last that was opened to its end. */
export function viewedFork(): Fork | undefined {
  return viewed;
}
