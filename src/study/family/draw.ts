// The private laws of one member of a family. They follow from the family, the key and the member's index alone.
import { permutation } from '../../agents/sampling.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Variation } from '../../kernel/compiler/family-sections.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { type NoiseKey, uniformStream } from '../../kernel/numerics/noise.ts';
import type { Change } from '../fork/change.ts';
import { intervened } from '../interventions.ts';
import type { Family } from './family.ts';
import { changesOf, withChanges } from './variation.ts';

export interface Drawn {
  readonly world: CompiledWorld;
  /** One for each change that the family declares. */
  readonly changes: readonly Change[];
}

/** Each run of this many members covers every variation evenly, as a Latin hypercube. */
const BLOCK = 8;
/** How often a change is drawn, if it leaves its law as it is. */
const CHANGE_DRAWS = 30;

/** A further attempt draws freely, since the member's own slices may be what cannot be solved. */
function drawFor(key: NoiseKey, index: number, attempt: number): number {
  const within = uniformStream([...key, 'member', index, attempt])();
  if (attempt > 0) return within;
  const slices = permutation(BLOCK, uniformStream([...key, 'block', Math.floor(index / BLOCK)]));
  return (slices[index % BLOCK] + within) / BLOCK;
}

function variedWorld({ world, vary }: Family, key: NoiseKey, index: number, attempt: number): Result<CompiledWorld> {
  let varied = withChanges(world, [{ path: 'instance.noise_key', value: hashJson([...key, 'noise', index]) }]);
  for (const [i, variation] of vary.entries()) {
    if (!varied.ok) break;
    const changes = changesOf(varied.value, variation, drawFor([...key, i], index, attempt));
    varied = changes.ok ? withChanges(varied.value, changes.value) : changes;
    if (!varied.ok) return fail(`family.vary.${i}: ${varied.reason}`);
  }
  return varied;
}

function drawChange(world: CompiledWorld, variation: Variation, uniform: () => number): Result<Change> {
  for (let draws = 0; draws < CHANGE_DRAWS; draws++) {
    const changes = changesOf(world, variation, uniform());
    if (!changes.ok) return changes;
    if (changes.value.length !== 1) return fail('A change during a run is of one law.');
    const child = intervened(world, [{ experiment: 0, ...changes.value[0] }]);
    if (!child.ok) return child;
    if (child.value.worldId !== world.worldId) return ok(changes.value[0]);
  }
  return fail('It leaves the law as it is.');
}

export function drawMember(family: Family, secret: string, index: number, attempt = 0): Result<Drawn> {
  const key = ['family', secret, family.world.card.task.id];
  const world = variedWorld(family, key, index, attempt);
  if (!world.ok) return world;
  const changes: Change[] = [];
  for (const [i, variation] of family.changes.entries()) {
    const change = drawChange(world.value, variation, uniformStream([...key, 'change', i, index]));
    if (!change.ok) return fail(`family.changes.${i}: ${change.reason}`);
    changes.push(change.value);
  }
  return ok({ world: world.value, changes });
}
