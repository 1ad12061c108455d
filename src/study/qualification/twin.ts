// A world that differs from another in its laws alone. Whatever is public must be the same in both.
import { type Json, type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import { lawKeys } from '../../kernel/compiler/laws.ts';
import type { CompiledWorld, Law } from '../../kernel/compiler/world.ts';

const NUDGE = 1e-3;

type Change = readonly [keys: readonly (string | number)[], value: Json];

/** A number moves a little toward the middle of its range, and a table turns by one row. */
function otherValue(law: Law): Json | undefined {
  if (law.type === 'permutation') return [...law.value.slice(1), law.value[0]];
  if (law.type !== 'number' || law.integer) return undefined;
  const room = (law.min + law.max) / 2 - law.value || law.max - law.value;
  return law.value + NUDGE * Math.sign(room) * Math.min(Math.abs(room), Math.abs(law.value) || 1);
}

/** One twin with all the changes or, if the compiler refuses that, the twins of each half of them. */
function twinsWith(world: CompiledWorld, changes: readonly Change[]): CompiledWorld[] {
  const laws = changes.reduce<Json | undefined>((all, [keys, value]) => withValueAt(all, keys, value), world.laws);
  const twin = compileWorld({ ...world.document, laws: laws as JsonObject }, world.kinds);
  if (twin.accepted) return [twin.world];
  const half = Math.floor(changes.length / 2);
  return half === 0 ? [] : [changes.slice(0, half), changes.slice(half)].flatMap((some) => twinsWith(world, some));
}

/** Between them they have another noise key, and another value of each of these laws that can take one. */
export function twinsOf(world: CompiledWorld, laws: readonly Law[]): CompiledWorld[] {
  const changes = laws.flatMap((law): Change[] => {
    const [keys, value] = [lawKeys(world, law.path), otherValue(law)];
    return value === undefined || valueAt(world.laws, keys) === undefined ? [] : [[keys, value]];
  });
  const key = ['instance', 'noise_key'];
  return twinsWith(world, [[key, `${valueAt(world.laws, key)}-twin`], ...changes]);
}
