import { hashText } from './hash.ts';
import { ln } from './math.ts';

export type NoiseKey = readonly (string | number)[];

const WORD = 4_294_967_296;
const [ZERO, NINE, LETTER_A] = [...'09a'].map((digit) => digit.charCodeAt(0));

/** The number that eight lower-case hexadecimal digits spell. `parseInt` takes as long as the hash. */
function wordAt(hex: string, at: number): number {
  let word = 0;
  for (let i = at; i < at + 8; i++) {
    const code = hex.charCodeAt(i);
    word = (word << 4) | (code <= NINE ? code - ZERO : code - LETTER_A + 10);
  }
  return word >>> 0;
}

function streamOf(keyText: string): () => number {
  let hex: string;
  let drawn = 0;
  return () => {
    if (drawn % 8 === 0) hex = hashText(keyText + drawn);
    return (wordAt(hex, 8 * (drawn++ % 8)) + 0.5) / WORD;
  };
}

/** Uniform numbers in (0, 1) that are a function of the key alone. */
export function uniformStream(key: NoiseKey): () => number {
  return streamOf(JSON.stringify(key));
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

/** The end of many keys, written once. Its numbers are finite. */
export interface KeyEnd {
  readonly text: string;
}

export function keyEnd(parts: NoiseKey): KeyEnd {
  let written = '';
  for (const part of parts) written += `,${typeof part === 'string' ? JSON.stringify(part) : part}`;
  written += ']';
  return { text: written };
}

/** `keyedNormal` for the keys that begin with these parts, of which there is at least one. */
export function normalsUnder(start: NoiseKey): (end: KeyEnd) => number {
  const opening = JSON.stringify(start).slice(0, -1);
  return ({ text }) => normalFrom(streamOf(opening + text));
}
