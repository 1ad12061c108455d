// Gaussian-process regression on the unit cube, with its hyperparameters chosen by marginal likelihood.
import { dot, exp, ln, mean, sum } from '../kernel/numerics/math.ts';
import type { Point } from './space.ts';

export interface Belief {
  readonly mean: number;
  readonly sd: number;
}

export type Model = (point: Point) => Belief;

type Kernel = (a: Point, b: Point) => number;

const LENGTHS = [0.25, 0.5, 1];
/** Noise variance, as a share of the signal's. */
const NOISES = [0.005, 0.05];
/** Two different choices are as far apart as this much of a number's range. */
const CHOICE_DISTANCE = 0.6;

function matern52(distance: number): number {
  const r = Math.sqrt(5) * distance;
  return (1 + r + (r * r) / 3) * exp(-r);
}

/** Half is a sum over single axes, which a dozen points can already teach, and half lets the axes interact. */
function kernelOf(categorical: readonly boolean[], length: number): Kernel {
  return (a, b) => {
    let alone = 0;
    let squares = 0;
    for (let i = 0; i < a.length; i++) {
      const gap = Math.abs(a[i] - b[i]);
      const distance = (categorical[i] && gap > 1e-9 ? CHOICE_DISTANCE : gap) / length;
      alone += 1 / (1 + distance * distance);
      squares += distance * distance;
    }
    return (alone / Math.max(1, a.length) + matern52(Math.sqrt(squares) / 2)) / 2;
  };
}

/** Solves L·x = b for the rows of a lower triangle. */
function forward(lower: readonly number[][], b: readonly number[]): number[] {
  const x: number[] = [];
  for (const [i, row] of lower.entries()) x.push((b[i] - dot(x, row)) / row[i]);
  return x;
}

function cholesky(points: readonly Point[], kernel: Kernel, noise: number): number[][] {
  const lower: number[][] = [];
  for (const point of points) {
    const row = forward(
      lower,
      lower.map((_, j) => kernel(point, points[j])),
    );
    lower.push([...row, Math.sqrt(kernel(point, point) + noise - dot(row, row))]);
  }
  return lower;
}

/**
 * `categorical` says which axes are choices, and there must be at least one point. The spread of a few values says
 * little, so the signal's is never taken to be under `leastSd`.
 */
export function fit(
  points: readonly Point[],
  values: readonly number[],
  categorical: readonly boolean[],
  leastSd = 0.05,
): Model {
  const centre = mean(values);
  const residuals = values.map((value) => value - centre);
  const fits = LENGTHS.flatMap((length) =>
    NOISES.map((noise) => {
      const kernel = kernelOf(categorical, length);
      const lower = cholesky(points, kernel, noise);
      const whitened = forward(lower, residuals);
      const variance = Math.max(leastSd * leastSd, dot(whitened, whitened) / values.length);
      const misfit = dot(whitened, whitened) / variance + values.length * ln(variance);
      return { kernel, lower, whitened, variance, deviance: misfit + 2 * sum(lower.map((row, i) => ln(row[i]))) };
    }),
  );
  const { kernel, lower, whitened, variance } = fits.reduce((best, next) =>
    next.deviance < best.deviance ? next : best,
  );
  return (point) => {
    const weights = forward(
      lower,
      points.map((known) => kernel(point, known)),
    );
    const left = Math.max(1e-12, kernel(point, point) - dot(weights, weights));
    return { mean: centre + dot(weights, whitened), sd: Math.sqrt(variance * left) };
  };
}

function density(z: number): number {
  return exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** Abramowitz and Stegun 26.2.17, good to 7.5e-8. */
export function normalCdf(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  const tail = density(z) * series;
  return z > 0 ? 1 - tail : tail;
}

export function expectedImprovement({ mean, sd }: Belief, best: number): number {
  const z = (mean - best) / sd;
  return Math.max(0, sd * (z * normalCdf(z) + density(z)));
}
