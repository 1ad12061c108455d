// A search of the unit cube for whoever can afford hundreds of evaluations: the evaluator, who knows the laws.
import { clamp } from '../kernel/numerics/math.ts';
import { latinHypercube, permutation } from './sampling.ts';
import type { Point } from './space.ts';

export interface Peak {
  readonly point: Point;
  readonly merit: number;
}

export interface Landscape {
  /** For each axis, how many choices it has, or 0 for a number. */
  readonly levels: readonly number[];
  /** Tried first, in this order. Among equals the earlier point wins. */
  readonly starts: readonly Point[];
  merit(point: Point): number;
}

/** Proposes points, and is told the merit of each. */
type Walk<T> = Generator<Point, T, number>;

/** The share of the evaluations that is spread over the whole cube before any climb. */
const SCATTERED = 0.2;
const FIRST_STRIDE = 0.25;
const FINEST_STRIDE = 0.002;

function* tried(point: Point): Walk<Peak> {
  return { point, merit: yield point };
}

function withUnit(point: Point, axis: number, unit: number): Point {
  return point.map((own, i) => (i === axis ? unit : own));
}

function* bestChoice(from: Peak, axis: number, levels: number): Walk<Peak> {
  let best = from;
  for (let level = 0; level < levels; level++) {
    if (level === Math.floor(from.point[axis] * levels)) continue;
    const other = yield* tried(withUnit(from.point, axis, (level + 0.5) / levels));
    if (other.merit > best.merit) best = other;
  }
  return best;
}

/** Goes on in the direction that `move` gives for as long as that pays. */
function* along(from: Peak, move: readonly number[]): Walk<Peak> {
  const point = from.point.map((unit, i) => clamp(unit + move[i], 0, 1));
  if (point.every((unit, i) => unit === from.point[i])) return from;
  const next = yield* tried(point);
  return next.merit > from.merit ? yield* along(next, move) : from;
}

function* bestNumber(from: Peak, axis: number, stride: number): Walk<Peak> {
  const move = (size: number): number[] => from.point.map((_, i) => (i === axis ? size : 0));
  const up = yield* along(from, move(stride));
  return up === from ? yield* along(from, move(-stride)) : up;
}

/** Hooke and Jeeves: a sweep of the axes, then on along the sweep's whole move, which follows a ridge. */
function* climb(start: Peak, levels: readonly number[], uniform: () => number): Walk<void> {
  let here = start;
  for (let stride = FIRST_STRIDE; stride >= FINEST_STRIDE; stride /= 2) {
    const before = here.point;
    for (const axis of permutation(levels.length, uniform))
      here = yield* levels[axis] > 0 ? bestChoice(here, axis, levels[axis]) : bestNumber(here, axis, stride);
    here = yield* along(
      here,
      here.point.map((unit, i) => (levels[i] > 0 ? 0 : unit - before[i])),
    );
  }
}

function* explore({ levels, starts }: Landscape, evaluations: number, uniform: () => number): Walk<void> {
  const scattered = latinHypercube(levels.length, Math.ceil(SCATTERED * evaluations), uniform);
  const found: Peak[] = [];
  for (const point of [...starts, ...scattered]) found.push(yield* tried(point));
  for (const start of found.sort((a, b) => b.merit - a.merit)) yield* climb(start, levels, uniform);
}

/** Yields the best so far after each of at most `evaluations` evaluations, and returns the best of all. */
export function* maximize(landscape: Landscape, evaluations: number, uniform: () => number): Generator<Peak, Peak> {
  const walk = explore(landscape, evaluations, uniform);
  let best: Peak = { point: landscape.starts[0] ?? landscape.levels.map(() => 0.5), merit: -Infinity };
  for (let step = walk.next(), done = 0; !step.done && done < evaluations; done++) {
    const merit = landscape.merit(step.value);
    if (merit > best.merit) best = { point: step.value, merit };
    yield best;
    step = walk.next(merit);
  }
  return best;
}
