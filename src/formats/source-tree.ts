import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';

/** Where a value stands in its text. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly value: Json;
  /** `flow` is bracketed and `block` is indented. A YAML alias is a leaf, whatever it stands for. */
  readonly style: 'leaf' | 'flow' | 'block';
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string | number;
  /** The start of the key, of a block list's dash, or else of the value. */
  readonly start: number;
  readonly keyEnd: number;
  readonly span: Span;
}

/** Unwinds a reader from the first fault. `parseSource` turns it into a value. */
export class SourceFault extends Error {
  readonly start: number;
  readonly end: number;

  constructor(cause: string, start: number, end: number) {
    super(cause);
    this.start = start;
    this.end = end;
  }
}

const NO_ENTRIES: readonly Entry[] = [];

export function leaf(value: Json, start: number, end: number): Span {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new SourceFault('this number is not finite.', start, end);
  }
  return { start, end, value, style: 'leaf', entries: NO_ENTRIES };
}

export function tooDeep(offset: number): SourceFault {
  return new SourceFault(`the nesting is deeper than the limit of ${LIMITS.nesting} levels.`, offset, offset + 1);
}

export function objectOf(entries: readonly Entry[]): Record<string, Json> {
  const object: Record<string, Json> = {};
  for (const { key, start, keyEnd, span } of entries) {
    if (key === '__proto__') throw new SourceFault('"__proto__" cannot be a key. Choose another name.', start, keyEnd);
    if (Object.hasOwn(object, key)) {
      throw new SourceFault(`duplicate key "${key}". Keep one of the two.`, start, keyEnd);
    }
    object[key] = span.value;
  }
  return object;
}
