// How far apart one reading puts two worlds, and how many runs that takes to decide between them.
import type { Reading } from '../../kernel/model/operation.ts';

export type Expected = Pick<Reading, 'true_value' | 'sd'>;

/** What an instrument with no noise is taken to resolve, so that a solver's rounding tells nothing apart. */
const RESOLUTION = { floor: 1e-6, share: 1e-5 };

/** The normal quantile at 95%. */
const Z_95 = 1.644854;

/** A gap that needs more runs than this is no separation. */
export const MOST_RUNS = 100;

/** Under this gap, in σ, two readings differ by no more than the solvers do. */
export const NO_GAP = 1e-3;

function deviationOf({ true_value, sd }: Expected): number {
  return sd || RESOLUTION.floor + RESOLUTION.share * Math.abs(true_value);
}

/** The mean of both worlds' σ. With it, a cut that is as many of its own σ from either value lies at half the gap. */
export function noiseOf(parent: Expected, child: Expected): number {
  return (deviationOf(parent) + deviationOf(child)) / 2;
}

export function gapOf(parent: Expected, child: Expected): number {
  return Math.abs(child.true_value - parent.true_value) / noiseOf(parent, child);
}

/** The mean of n readings falls on the wrong world's side with probability Φ(−gap·√n/2), which is to be 5% at most. */
export function runsNeeded(gap: number): number | null {
  const root = (2 * Z_95) / gap;
  return gap < NO_GAP ? null : Math.ceil(root * root);
}

export function decides(gap: number): boolean {
  return (runsNeeded(gap) ?? Infinity) <= MOST_RUNS;
}
