// Changes that can be tried on any law without knowing what it means.
import * as z from 'zod';
import { type Json, valueAt } from '../../contract/json.ts';
import { lawKeys } from '../../kernel/compiler/laws.ts';
import { schemaAt } from '../../kernel/compiler/schema-walk.ts';
import { OF_VESSELS } from '../../kernel/compiler/vessel-laws.ts';
import type { CompiledWorld, Law } from '../../kernel/compiler/world.ts';
import { clamp } from '../../kernel/numerics/math.ts';

const NUDGE = 0.1;
/** A law that is zero has no size of its own, so it moves by this share of its domain, and by 1 at most if it has no unit. */
const NUDGE_FROM_ZERO = 0.01;

/** The names of the forms that a law of type `form` may take. */
export function formsOf(world: CompiledWorld, path: string): string[] {
  const all = lawKeys(world, path);
  const vessel = all[0] === OF_VESSELS ? world.vessels.find(({ name }) => name === all[1]) : undefined;
  const [section, ...keys] = vessel ? all.slice(2) : all;
  const stage = (vessel ?? world).stages.find(({ kind }) => kind.name === section);
  const schema = stage && schemaAt(stage.kind.laws, stage.laws, keys);
  const options = schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).oneOf;
  return (options ?? []).map((option) => String(valueAt(option, ['properties', 'form', 'const'])));
}

/** How far a small change moves a number. */
export function nudgeOf({ value, min, max, integer, unit }: Extract<Law, { type: 'number' }>): number {
  const fromZero = Math.min(NUDGE_FROM_ZERO * (max - min), unit ? Number.POSITIVE_INFINITY : 1);
  const size = value === 0 ? fromZero : NUDGE * Math.abs(value);
  return integer ? Math.max(1, Math.round(size)) : size;
}

/**
 * Values to try, the preferred one first: a number a tenth up and a tenth down, a table rotated by one row,
 * each other form, an entry removed. The compiler may still refuse one.
 */
export function valuesToTry(world: CompiledWorld, law: Law): Json[] {
  switch (law.type) {
    case 'number':
      return [1, -1]
        .map((sign) => clamp(Number((law.value + sign * nudgeOf(law)).toPrecision(12)), law.min, law.max))
        .filter((value) => value !== law.value);
    case 'permutation':
      return [[...law.value.slice(1), law.value[0]]];
    case 'form':
      return formsOf(world, law.path)
        .filter((form) => form !== law.value.form)
        .map((form) => ({ form }));
    case 'entry':
      return [null];
  }
}
