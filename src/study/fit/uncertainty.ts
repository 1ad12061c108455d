// Standard errors and correlations at a minimum, from the covariance s²·(JᵀJ)⁻¹ with s² = sum of squares/(n − rank).
import { jacobian, splitByRank } from '../../kernel/numerics/least-squares.ts';
import { dot } from '../../kernel/numerics/math.ts';
import { norm } from '../../kernel/numerics/singular-values.ts';
import { chartAround, type Landscape, type Values } from './landscape.ts';

export interface Uncertainty {
  /** Null for a law that the data leave free, and for all when no degree of freedom is left. */
  readonly errors: readonly (number | null)[];
  readonly correlations: readonly (readonly (number | null)[])[];
  /** For each law, null if it is fixed. Otherwise the other laws that can make up for a change in it. */
  readonly freeWith: readonly (readonly number[] | null)[];
  readonly degreesOfFreedom: number;
}

const STEP = 1e-6;
/** A law is free if this share of its gradient lies where the residuals do not change. */
const FREE_SHARE = 0.01;

export function uncertaintyAt(landscape: Landscape, working: Values, residuals: Float64Array): Uncertainty {
  const chart = chartAround(landscape, working);
  const point = chart.pointOf(working);
  const { seen, unseen } = splitByRank(jacobian(chart, { point, residuals }, true), 10 * chart.noise);
  const slopes = point.map((u, i) => {
    const [low, high] = [Math.max(u - STEP, chart.lower[i]), Math.min(u + STEP, chart.upper[i])];
    const [below, above] = [low, high].map((to) => landscape.lawValues(chart.workingAt(point.with(i, to))));
    return above.map((value, j) => (value - below[j]) / (high - low));
  });
  const gradients = point.map((_, j) => slopes.map((slope) => slope[j]));
  const drifts = gradients.map((gradient) => unseen.map(({ direction }) => dot(gradient, direction) / norm(gradient)));
  const isFree = drifts.map((drift) => !(norm(drift) <= FREE_SHARE));
  const spreads = gradients.map((gradient) => seen.map(({ direction, size }) => dot(gradient, direction) / size));
  const degreesOfFreedom = residuals.length - seen.length;
  const scatter = Math.max(norm(residuals), chart.noise) / Math.sqrt(degreesOfFreedom);
  const areTied = (j: number, k: number): boolean =>
    k !== j && isFree[k] && Math.abs(dot(drifts[j], drifts[k])) > FREE_SHARE * norm(drifts[j]) * norm(drifts[k]);
  const correlation = (j: number, k: number): number | null => {
    if (isFree[j] || isFree[k]) return null;
    return j === k ? 1 : dot(spreads[j], spreads[k]) / (norm(spreads[j]) * norm(spreads[k]));
  };
  const indices = [...point.keys()];
  return {
    errors: indices.map((j) => (isFree[j] || degreesOfFreedom < 1 ? null : scatter * norm(spreads[j]))),
    correlations: indices.map((j) => indices.map((k) => correlation(j, k))),
    freeWith: indices.map((j) => (isFree[j] ? indices.filter((k) => areTied(j, k)) : null)),
    degreesOfFreedom,
  };
}
