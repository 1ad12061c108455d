import type { Json } from '../../contract/json.ts';
import type { Intervention } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';

export interface LawChange {
  readonly path: string;
  readonly value: Json;
  /** The chance that the law changes at all. */
  readonly probability: number;
}

/** How many times the task's outline fits into its budget and its vessel starts. */
function expectedExperiments({ card: { task, resources } }: CompiledWorld): number {
  return Math.min(Math.floor(task.budget / task.outline.length), resources.card?.vessel_start_limit ?? Infinity);
}

function drawsOf(world: CompiledWorld, seed: number): () => number {
  return uniformStream(['change-point', canonicalJson(world.laws.instance), seed]);
}

/** The seed meets a hidden change whose probability is above this. */
export function changeDraw(world: CompiledWorld, seed: number): number {
  return drawsOf(world, seed)();
}

/**
 * The interventions of one seed: a change in the middle third of the campaign, or none. The draw is keyed by the
 * world's private key, so every agent meets the same change point on a seed, and none is told of it.
 */
export function hiddenChange(
  world: CompiledWorld,
  seed: number,
  { path, value, probability }: LawChange,
  experiments = expectedExperiments(world),
): Intervention[] {
  const uniform = drawsOf(world, seed);
  if (world.card.task.episode_mode !== 'campaign' || uniform() >= probability) return [];
  return [{ experiment: Math.max(1, Math.floor((experiments * (1 + uniform())) / 3)), path, value }];
}
