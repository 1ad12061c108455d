import { hashText } from './hash.ts';
import { ln } from './math.ts';

export type NoiseKey = readonly (string | number)[];

const WORD = 4_294_967_296;

/** Uniform numbers in (0, 1) that are a function of the key alone. */
export function uniformStream(key: NoiseKey): () => number {
  const prefix = JSON.stringify(key);
  let hex: string;
  let drawn = 0;
  return () => {
    if (drawn % 8 === 0) hex = hashText(`${prefix}${drawn}`);
    const at = 8 * (drawn++ % 8);
    const word = Number.parseInt(hex.slice(at, at + 8), 16);
    return (word + 0.5) / WORD;
  };
}

/** A standard normal number by Marsaglia's polar method, which needs no trigonometry. */
export function normalFrom(uniform: () => number): number {
  for (;;) {
    const u = 2 * uniform() - 1;
    const v = 2 * uniform() - 1;
    const s = u * u + v * v;
    if (s < 1) return u * Math.sqrt((-2 * ln(s)) / s);
  }
}

export function keyedNormal(key: NoiseKey): number {
  return normalFrom(uniformStream(key));
}
