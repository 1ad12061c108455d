// Levenberg–Marquardt in a trust region, within bounds. A step of 1 should mean about as much in every coordinate.
import { clamp, dot } from './math.ts';
import { norm, type SingularPart, singularParts } from './singular-values.ts';

export interface SquaresProblem {
  /** `undefined` where the model has no value. */
  readonly residuals: (point: readonly number[]) => Float64Array | undefined;
  readonly lower: readonly number[];
  readonly upper: readonly number[];
  /** The length of the residuals' own numerical error. */
  readonly noise: number;
}

export interface Effort {
  readonly iterations: number;
  /** It has converged when no step promises more than this share of the sum of squares. */
  readonly tolerance: number;
  /** Central differences cost twice as much as forward ones. */
  readonly central: boolean;
}

export interface Descent {
  readonly point: readonly number[];
  readonly residuals: Float64Array;
  readonly squares: number;
  readonly converged: boolean;
}

const [FORWARD_STEP, CENTRAL_STEP] = [1e-5, 2e-4];
const [FIRST_RADIUS, LARGEST_RADIUS, SMALLEST_RADIUS] = [1, 3, 1e-9];
/** Differences cannot tell a singular value under this share of the largest from zero. */
const RESOLUTION = 2e-6;

/** The columns of ∂residuals/∂point. At a bound, or where the model ends, the difference is one-sided. */
export function jacobian(
  { residuals, lower, upper }: SquaresProblem,
  at: Pick<Descent, 'point' | 'residuals'>,
  central: boolean,
): Float64Array[] {
  const step = central ? CENTRAL_STEP : FORWARD_STEP;
  return at.point.map((value, j) => {
    const moved = (to: number): Float64Array | undefined =>
      to < lower[j] || to > upper[j] ? undefined : residuals(at.point.with(j, to));
    const ahead = moved(value + step);
    const behind = central || !ahead ? moved(value - step) : undefined;
    const [high, low] = [ahead ?? at.residuals, behind ?? at.residuals];
    const span = ahead && behind ? 2 * step : step;
    return high.map((residual, i) => (residual - low[i]) / span);
  });
}

/** The directions in which the residuals change, and those in which no change can be seen. */
export function splitByRank(
  columns: readonly Float64Array[],
  noise: number,
): { seen: SingularPart[]; unseen: SingularPart[] } {
  const parts = singularParts(columns);
  const least = Math.max(RESOLUTION * Math.max(...parts.map(({ size }) => size)), 10 * noise);
  return { seen: parts.filter(({ size }) => size > least), unseen: parts.filter(({ size }) => !(size > least)) };
}

/** The step of least damping that is no longer than `radius`. `slopes` is the gradient along each part. */
function dampedStep(parts: readonly SingularPart[], slopes: readonly number[], radius: number): number[] {
  const along = (damping: number): number[] => parts.map(({ size }, k) => -slopes[k] / (size * size + damping));
  let damping = 0;
  if (norm(along(0)) > radius) {
    damping = norm(slopes) / radius;
    while (norm(along(damping / 1.2)) < radius) damping /= 1.2;
  }
  const lengths = along(damping);
  return Array.from(parts[0].direction, (_, j) =>
    parts.reduce((total, { direction }, k) => total + lengths[k] * direction[j], 0),
  );
}

/** `undefined` if the model has no value at the start. */
export function leastSquares(problem: SquaresProblem, start: readonly number[], effort: Effort): Descent | undefined {
  const { lower, upper, noise } = problem;
  const visit = (wanted: readonly number[]): Omit<Descent, 'converged'> | undefined => {
    const point = wanted.map((value, j) => clamp(value, lower[j], upper[j]));
    const residuals = problem.residuals(point);
    return residuals && { point, residuals, squares: dot(residuals, residuals) };
  };
  const first = visit(start);
  if (!first) return undefined;
  let [here, radius] = [first, FIRST_RADIUS];
  for (let iteration = 0; iteration < effort.iterations; iteration++) {
    const { point, residuals, squares } = here;
    const columns = jacobian(problem, here, effort.central).map((column, j) => {
      const heldByBound = dot(column, residuals) > 0 ? point[j] <= lower[j] : point[j] >= upper[j];
      return heldByBound ? column.fill(0) : column;
    });
    const { seen } = splitByRank(columns, noise);
    const slopes = seen.map(({ image }) => dot(image, residuals));
    const reach = slopes.map((slope, k) => slope / seen[k].size);
    const negligible = effort.tolerance * squares + noise * noise;
    if (dot(reach, reach) <= negligible) return { ...here, converged: true };

    while (here.point === point) {
      const step = dampedStep(seen, slopes, radius);
      const next = visit(point.map((value, j) => value + step[j]));
      const taken = next?.point.map((value, j) => value - point[j]) ?? step;
      const linear = residuals.map((residual, i) =>
        columns.reduce((r, column, j) => r + column[i] * taken[j], residual),
      );
      const [gained, promised] = [squares - (next?.squares ?? Number.POSITIVE_INFINITY), squares - dot(linear, linear)];
      if (!(gained > 0 && gained > 0.25 * promised)) radius = norm(step) / 3;
      else if (gained > 0.7 * promised) radius = clamp(2 * norm(step), radius, LARGEST_RADIUS);
      if (next && gained > 0) here = next;
      // No step downhill is a minimum, unless it is the model that ends here.
      if (!(radius >= SMALLEST_RADIUS)) return { ...here, converged: next !== undefined };
      if (gained > 0 && Math.max(gained, promised) <= negligible) return { ...here, converged: true };
    }
  }
  return { ...here, converged: false };
}
