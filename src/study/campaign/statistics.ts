import { sum } from '../../kernel/numerics/math.ts';

/** A mean over seeds, with its 95% confidence interval where there are two values or more. */
export interface Estimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly count: number;
}

/** A quotient that is undefined, and never zero, where there is nothing to divide by. */
export function share(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function meanOf(values: readonly number[]): number | null {
  return share(sum(values), values.length);
}

export function present(values: readonly (number | null)[]): number[] {
  return values.filter((value) => value !== null);
}

const T_975 = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** Student's t at 97.5%: from the table, then by the Cornish–Fisher series, which is good to 0.001 there. */
function studentT(freedom: number): number {
  return T_975[freedom - 1] ?? 1.95996 + (2.37227 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

/** Nulls are left out, and are not counted as zero. */
export function estimate(values: readonly (number | null)[]): Estimate | null {
  const known = present(values);
  const count = known.length;
  const mean = meanOf(known);
  if (mean === null) return null;
  if (count < 2) return { mean, low: null, high: null, count };
  const variance = sum(known.map((value) => (value - mean) * (value - mean))) / (count - 1);
  const half = studentT(count - 1) * Math.sqrt(variance / count);
  return { mean, low: mean - half, high: mean + half, count };
}
