import type { Json } from './json.ts';
import { LIMITS } from './limits.ts';
import { fail, ok, type Result } from './result.ts';

const SURROGATE = /[\uD800-\uDFFF]/;

function wellFormed(text: string): string {
  return SURROGATE.test(text) ? text.replace(/\p{Surrogate}/gu, '\uFFFD') : text;
}

/** Assigning to `__proto__` would make no entry. */
function put(object: Record<string, Json>, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * A copy that survives being written as JSON and read back. What JSON cannot hold (NaN, a BigInt, a function) becomes
 * text that names it. It fails past the nesting limit, which also ends a cycle, or past `maxSize` characters.
 */
export function plainJson(input: unknown, maxSize: number): Result<Json> {
  let room = maxSize;
  let tooDeep = false;
  const copy = (value: unknown, depth: number): Json => {
    room -= typeof value === 'string' ? value.length + 1 : 1;
    tooDeep ||= depth > LIMITS.nesting;
    if (room < 0 || tooDeep || value === null || value === undefined) return null;
    if (typeof value === 'boolean') return value;
    if (typeof value === 'string') return wellFormed(value);
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value);
    if (typeof value !== 'object') return `[${typeof value}]`;
    if (Array.isArray(value)) return Array.from(value.slice(0, room + 1), (item) => copy(item, depth + 1));
    const copied: Record<string, Json> = {};
    for (const key of Object.keys(value)) {
      const item: unknown = (value as Record<string, unknown>)[key];
      if (item !== undefined) put(copied, copy(key, depth) as string, copy(item, depth + 1));
    }
    return copied;
  };
  const value = copy(input, 0);
  if (tooDeep) return fail(`It is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  return room < 0 ? fail(`It is larger than the limit of ${maxSize} characters.`) : ok(value);
}
