import { mean, sum } from '../kernel/numerics/math.ts';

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
  return values.length > 0 ? mean(values) : null;
}

export function present(values: readonly (number | null)[]): number[] {
  return values.filter((value) => value !== null);
}

/** Student's t at 97.5%, for 1 to 5 degrees of freedom. */
const T_975 = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058];

/** Beyond the table, the Cornish–Fisher series in 1/ν is good to four digits. */
export function studentT975(freedom: number): number {
  const x = 1 / freedom;
  return T_975[freedom - 1] ?? 1.959964 + x * (2.372272 + x * (2.822499 + x * (2.55585 + x * 1.589534)));
}

/** The square of the standard error. It needs two values. */
export function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) * (value - centre))) / (values.length - 1) / values.length;
}

/** Half the width of Student's 95% interval of the mean. */
export function marginOfMean(values: readonly number[]): number {
  return studentT975(values.length - 1) * Math.sqrt(varianceOfMean(values));
}

/** Nulls are left out, and are not counted as zero. */
export function estimate(values: readonly (number | null)[]): Estimate | null {
  const known = present(values);
  const count = known.length;
  if (count === 0) return null;
  const centre = mean(known);
  if (count < 2) return { mean: centre, low: null, high: null, count };
  const margin = marginOfMean(known);
  return { mean: centre, low: centre - margin, high: centre + margin, count };
}
