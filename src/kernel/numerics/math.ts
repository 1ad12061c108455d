// Math.exp, Math.log and ** differ in the last bit between engines. These are pure JavaScript and do not.
import ln from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import { exp } from './exp.ts';

export { exp, ln, pow };

export const GAS_CONSTANT_J_MOL_K = 8.31446261815324;

export function exp10(x: number): number {
  return exp(x * Math.LN10);
}

export function log10(x: number): number {
  return ln(x) / Math.LN10;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A share of a whole. An empty whole reads zero. */
export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** Σ weight·value, over the weights. */
export function dot(weights: ArrayLike<number>, values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i] * values[i];
  return total;
}
