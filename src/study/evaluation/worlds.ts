// Whether a world will do for a plan.
import { fail, ok, type Result } from '../../contract/result.ts';
import type { PlannedWorld } from '../../formats/evaluation.ts';
import { readWorld } from '../../formats/world.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { memberOf } from '../family/family.ts';
import { intervened } from '../interventions.ts';

/** The world in a folder's file, if it is the one that the plan names. */
export function storedWorld({ source }: PlannedWorld, text: string): Result<CompiledWorld> {
  const world = readWorld(text);
  if (!world.ok) return world;
  const member = memberOf(world.value);
  const planned =
    'hash' in source
      ? hashJson(world.value.document) === source.hash
      : member?.family === source.family && member.index === source.index;
  return planned ? world : fail('It is not the world that the plan names.');
}

/** The world, if each of its candidate changes of law can be made during a run. */
export function changeable(world: CompiledWorld): Result<CompiledWorld> {
  for (const [i, change] of (memberOf(world)?.changes ?? []).entries()) {
    const changed = intervened(world, [{ ...change, experiment: 1 }]);
    if (!changed.ok) return fail(`member.changes[${i}] cannot be made during a run. ${changed.reason}`);
  }
  return ok(world);
}
