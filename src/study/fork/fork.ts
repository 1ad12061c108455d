import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Expectation, ForkStudy } from '../../formats/fork.ts';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { type OnProgress, Run, runActions } from '../run.ts';
import { type Change, forkWorld } from './change.ts';
import { runKeepingFrames } from './frames.ts';
import type { ForkGate } from './gate.ts';
import { divergenceGates, noiseGate, replayGate, sameSequenceGate } from './run-gates.ts';
import { contractGate, lineageGate, singleTargetGate } from './world-gates.ts';

/** The same actions and seed on a parent world and on its child. Each run holds its world. */
export interface Fork {
  readonly parent: Run;
  readonly child: Run;
}

/** The child's run before its first action. It has the parent's seeds, and by default hashes if the parent has them. */
export function childOf(parent: Run, change: Change, { hashed }: Pick<Run, 'hashed'> = parent): Result<Run> {
  const { seed, seeds } = parent.header;
  const child = forkWorld(parent.world, change);
  return child.ok ? ok(new Run(child.value, { seed, seeds, hashed })) : child;
}

/** Runs the child beside a parent that has run already. `actions` are all that the parent was offered. */
export function forkRun(parent: Run, actions: readonly Json[], change: Change, onProgress?: OnProgress): Result<Fork> {
  const child = childOf(parent, change);
  if (!child.ok) return child;
  for (const done of runKeepingFrames(child.value, actions)) onProgress?.(done, actions.length);
  return ok({ parent, child: child.value });
}

export function runFork(world: CompiledWorld, actions: readonly Json[], change: Change, seed = 0): Result<Fork> {
  return forkRun(runActions(world, actions, { seed }), actions, change);
}

export function parentOf(study: ForkStudy): Result<CompiledWorld> {
  const compilation = compileWorld(study.parent);
  if (compilation.accepted) return ok(compilation.world);
  const [{ path, message }] = compilation.diagnostics;
  return fail(`The study's parent world does not compile. ${path}: ${message}`);
}

export function runStudy(study: ForkStudy, seed = study.seed): Result<Fork> {
  const world = parentOf(study);
  return world.ok ? runFork(world.value, study.actions, study.change, seed) : world;
}

/** The six gates of every fork, then those for which there are expectations. */
export function judgeFork(
  { parent, child }: Fork,
  expectations: readonly Expectation[] = [],
  onProgress?: OnProgress,
): ForkGate[] {
  return [
    lineageGate(parent.world, child.world),
    singleTargetGate(parent.world, child.world),
    contractGate(parent.world, child.world),
    sameSequenceGate(parent, child),
    noiseGate(parent, child),
    replayGate(parent, child, onProgress),
    ...divergenceGates(parent, child, expectations),
  ];
}
