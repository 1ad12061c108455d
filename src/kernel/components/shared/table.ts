// The bundled properties, which are frozen with the edition.
import type { JsonObject } from '../../../contract/json.ts';
import pairs from '../../editions/world-2/pairs.json';
import substances from '../../editions/world-2/substances.json';

export const TABLE: ReadonlyMap<string, JsonObject> = new Map(Object.entries(substances));

const PAIRS: Readonly<Record<string, Readonly<Record<string, readonly number[] | undefined>> | undefined>> = pairs;

export interface Pair {
  readonly b_ij_K: number;
  readonly b_ji_K: number;
  readonly alpha: number;
}

/** The NRTL parameters of two rows of the table, with `i` the first. */
export function tabulatedPair(i: string, j: string): Pair | undefined {
  const [forward, backward] = [PAIRS[i]?.[j], PAIRS[j]?.[i]];
  if (forward) return { b_ij_K: forward[0], b_ji_K: forward[1], alpha: forward[2] };
  return backward && { b_ij_K: backward[1], b_ji_K: backward[0], alpha: backward[2] };
}
