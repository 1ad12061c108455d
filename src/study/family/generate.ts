// Draws the members of a family. Each follows from the family, the key and its own index alone.
import { permutation } from '../../agents/sampling.ts';
import type { Action } from '../../contract/action.ts';
import { type JsonObject, withValueAt } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { MemberSection } from '../../kernel/compiler/family-sections.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { type NoiseKey, uniformStream } from '../../kernel/numerics/noise.ts';
import { type Change, forkWorld } from '../fork/change.ts';
import { bestProtocol } from './best.ts';
import type { Family } from './family.ts';
import { changesOf, withChanges } from './variation.ts';

/** Each run of this many members covers every variation evenly, as a Latin hypercube. */
const BLOCK = 8;
/** A draw whose best protocol scores less, or misses the task's threshold, is drawn again. */
const LEAST_BEST = 0.4;
const ATTEMPTS = 6;

/** A further attempt draws freely, since the member's own slices may be what cannot be solved. */
function drawFor(key: NoiseKey, index: number, attempt: number): number {
  const within = uniformStream([...key, 'member', index, attempt])();
  if (attempt > 0) return within;
  const slices = permutation(BLOCK, uniformStream([...key, 'block', Math.floor(index / BLOCK)]));
  return (slices[index % BLOCK] + within) / BLOCK;
}

function drawnWorld({ world, vary }: Family, key: NoiseKey, index: number, attempt: number): Result<CompiledWorld> {
  let drawn = withChanges(world, [{ path: 'instance.noise_key', value: hashJson([...key, 'noise', index]) }]);
  for (const [i, variation] of vary.entries()) {
    if (!drawn.ok) break;
    const changes = changesOf(drawn.value, variation, drawFor([...key, i], index, attempt));
    drawn = changes.ok ? withChanges(drawn.value, changes.value) : changes;
    if (!drawn.ok) return fail(`family.vary[${i}]: ${drawn.reason}`);
  }
  return drawn;
}

/** One for each declared change. A draw that leaves the law as it is, is drawn again. */
function hiddenChanges(world: CompiledWorld, { changes }: Family, key: NoiseKey): Result<Change[]> {
  const found: Change[] = [];
  for (const [i, variation] of changes.entries()) {
    const uniform = uniformStream([...key, 'change', i]);
    const tried = (attempt: number): Result<Change> => {
      const drawn = changesOf(world, variation, uniform());
      if (!drawn.ok) return drawn;
      if (drawn.value.length !== 1) return fail('A change during a run is of one law.');
      const child = forkWorld(world, drawn.value[0]);
      if (child.ok && child.value.worldId !== world.worldId) return ok(drawn.value[0]);
      return attempt < ATTEMPTS ? tried(attempt + 1) : child.ok ? fail('It leaves the law as it is.') : child;
    };
    const change = tried(1);
    if (!change.ok) return fail(`family.changes[${i}]: ${change.reason}`);
    found.push(change.value);
  }
  return ok(found);
}

/** The family's own section, protocols and lineage stay behind: they tell of the other members. */
function documentOf(world: CompiledWorld, member: MemberSection, best: readonly Action[]): JsonObject {
  const kept = ['family', 'lineage'].reduce(
    (rest, name) => withValueAt(rest, [name], undefined) as JsonObject,
    world.document,
  );
  return { ...kept, protocols: { best }, member };
}

/** A world document with the family's task card, its own laws and noise key, and the protocol `best`. */
export function generateMember(family: Family, secret: string, index: number): Result<JsonObject> {
  const { id } = family.world.card.task;
  const key = ['family', secret, id];
  const least = Math.max(LEAST_BEST, family.world.card.scoring.threshold);
  let highest = 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const world = drawnWorld(family, key, index, attempt);
    if (!world.ok) return world;
    const changes = hiddenChanges(world.value, family, [...key, index]);
    if (!changes.ok) return changes;
    const { protocol, score } = bestProtocol(world.value, family.steps);
    if (score >= least) return ok(documentOf(world.value, { family: id, index, changes: changes.value }, protocol));
    highest = Math.max(highest, score);
  }
  return fail(
    `In ${ATTEMPTS} draws of member ${index}, no protocol scored ${least}: the highest was ${highest.toFixed(3)}. ` +
      'Narrow family.vary, ease the score or its threshold, or name a better protocol in family.search_from.',
  );
}
