// Turns one declared variation and one number from 0 to 1 into changes of law.

import { rounded } from '../../agents/space.ts';
import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Variation } from '../../kernel/compiler/family-sections.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { pow } from '../../kernel/numerics/math.ts';
import { type Change, lawPath, lawsByPath, lawValue, notALaw, withChange } from '../fork/change.ts';

/** Each order has an equal share of the draws, and the first digit of a draw says where the first item goes. */
export function reordered<T>(items: readonly T[], draw: number): T[] {
  const free = items.map((_, place) => place);
  const result: T[] = [];
  let rest = draw;
  for (const item of items) {
    const digits = rest * free.length;
    rest = digits % 1;
    result[free.splice(Math.floor(digits), 1)[0]] = item;
  }
  return result;
}

function shuffled(world: CompiledWorld, paths: readonly string[], draw: number): Result<Change[]> {
  const values = paths.map((path) => lawValue(world, path));
  const missing = paths.find((_, i) => values[i] === null);
  if (missing) return fail(notALaw(world, missing));
  if (paths.length > 1) return ok(reordered(values, draw).map((value, i) => ({ path: paths[i], value })));
  const law = lawsByPath(world).get(paths[0]);
  return law?.type === 'permutation'
    ? ok([{ path: law.path, value: reordered(law.value, draw) }])
    : fail(`${paths[0]} is no assignment. To exchange the values of several laws, list them all.`);
}

/** The law's number, in its own unit, where the world's file gives it as `written`. */
function numberAs(world: CompiledWorld, path: string, written: Json): Result<number> {
  if (typeof written === 'number') return ok(written);
  const changed = withChanges(world, [{ path, value: written }]);
  return changed.ok ? ok(Number(lawValue(changed.value, path))) : changed;
}

function drawnBetween(world: CompiledWorld, path: string, ends: readonly Json[], draw: number): Result<number> {
  const [low, high] = ends.map((end) => numberAs(world, path, end));
  if (!low.ok) return low;
  return high.ok ? ok(low.value + draw * (high.value - low.value)) : high;
}

function renumbered(
  world: CompiledWorld,
  paths: readonly string[],
  drawn: (own: number, path: string) => Result<number>,
): Result<Change[]> {
  const changes: Change[] = [];
  for (const path of paths) {
    const law = lawsByPath(world).get(path);
    if (law?.type !== 'number') return fail(law ? `${path} is no number. Use either.` : notALaw(world, path));
    const number = drawn(law.value, path);
    if (!number.ok) return number;
    changes.push({ path, value: law.integer ? Math.round(number.value) : rounded(number.value) });
  }
  return ok(changes);
}

export function changesOf(world: CompiledWorld, variation: Variation, draw: number): Result<Change[]> {
  const { law = [], between, times, either } = variation;
  const paths = [law].flat().map(lawPath);
  if (between) return renumbered(world, paths, (_, path) => drawnBetween(world, path, between, draw));
  if (times) return renumbered(world, paths, (own) => ok(own * times[0] * pow(times[1] / times[0], draw)));
  if (!either) return shuffled(world, paths, draw);
  const chosen = Object.entries(either[Math.floor(draw * either.length)]);
  return ok(chosen.map(([path, value]) => ({ path: lawPath(path), value: value as Json })));
}

/** The changes are made one after another, and the world must compile after each. */
export function withChanges(world: CompiledWorld, changes: readonly Change[]): Result<CompiledWorld> {
  let changed = world;
  for (const change of changes) {
    const next = withChange(changed, change);
    if (!next.ok)
      return fail(
        `${change.path} cannot be ${JSON.stringify(change.value)}. ${next.reason.replace(`${change.path}: `, '')}`,
      );
    changed = next.value;
  }
  return ok(changed);
}
