// Descends from the world's values and then from other starts, since a rate that is far off leaves the sum of squares flat.
import { leastSquares } from '../../kernel/numerics/least-squares.ts';
import { clamp, exp10, pow } from '../../kernel/numerics/math.ts';
import { chartAround, chartOf, type Knob, type Landscape, type Values } from './landscape.ts';

export interface Minimum {
  readonly working: Values;
  readonly squares: number;
  readonly converged: boolean;
}

export interface SearchControl {
  /** The most for one descent. */
  readonly iterations?: number;
  /** In starts. The search may end before the last. */
  readonly onProgress?: (done: number, total: number) => void;
}

export const ITERATIONS = 200;
const MOST_STARTS = 16;
/** The search ends once this many descents have reached the lowest minimum. */
const AGREEING = 3;
/** A scattered start is the best of this many points. */
const SAMPLES = 8;
const MOST_GUESSES = 125;
/** In the long descent a law moves by factors down to this share of its start. */
const KNEE = 1e-3;
/** Two descents whose values differ by less than this share have met. */
const SAME = 0.01;

/** A descent that comes to a `known` minimum is spared the close work. */
function descend(
  landscape: Landscape,
  start: Values,
  iterations: number,
  known: readonly Minimum[],
): Minimum | undefined {
  const wide = chartOf(
    landscape,
    start.map((value) => KNEE * Math.abs(value) || 1),
  );
  const rough = leastSquares(wide, wide.pointOf(start), {
    iterations: Math.ceil(iterations / 2),
    tolerance: 1e-5,
    central: false,
  });
  if (!rough) return undefined;
  const reached = wide.workingAt(rough.point);
  const same = known.find(
    ({ working, converged }) =>
      converged && working.every((value, j) => Math.abs(value - reached[j]) <= SAME * Math.abs(value)),
  );
  if (same) return same;
  const close = chartAround(landscape, reached);
  const fine = leastSquares(close, close.pointOf(reached), {
    iterations: iterations >> 1,
    tolerance: 1e-12,
    central: true,
  });
  return fine && { working: close.workingAt(fine.point), squares: fine.squares, converged: fine.converged };
}

/** The earliest of the lowest. */
function lowest(landscape: Landscape, candidates: readonly Values[]): Values {
  const squares = candidates.map((candidate) => landscape.squares(candidate));
  const least = Math.min(...squares);
  return candidates[squares.findIndex((value) => value <= least * (1 + 1e-3))];
}

/** By decades, or by strides. */
function shifted({ stride, min, max }: Knob, value: number, by: number): number {
  return clamp(stride ? value + by * stride : value * exp10(by), min, max);
}

/** 0, −1, 1, −2, 2 and so on. */
function outward(reach: number): number[] {
  return Array.from({ length: 2 * reach + 1 }, (_, i) => (i % 2 ? -(i + 1) / 2 : i / 2));
}

/** All rates faster or slower together. */
function paced(landscape: Landscape, values: Values): Values {
  const { knobs } = landscape;
  if (!knobs.some(({ isRate }) => isRate)) return values;
  const at = (by: number): Values => values.map((value, j) => (knobs[j].isRate ? shifted(knobs[j], value, by) : value));
  return lowest(landscape, outward(3).map(at));
}

/** Each law in turn at its best decade or stride. One that was written as 0 has neither a size nor a sign yet. */
function scanned(landscape: Landscape, values: Values, which: (knob: Knob, j: number) => boolean): Values {
  return landscape.knobs.reduce((best, knob, j) => {
    if (!which(knob, j)) return best;
    const isBlank = landscape.start[j] === 0 && knob.natural === undefined;
    const sizes = outward(isBlank || knob.stride ? 10 : 3).map((by) => shifted(knob, best[j], by));
    const signed = isBlank && knob.min < 0 ? [...sizes, ...sizes.map((size) => -size)] : sizes;
    return lowest(
      landscape,
      [...new Set(signed)].map((value) => best.with(j, value)),
    );
  }, values);
}

/** The nth point of Roberts's sequence, which fills (−1, 1) evenly in any number of dimensions. */
function evenPoint(n: number, dimensions: number): number[] {
  let ratio = 2;
  for (let i = 0; i < 30; i++) ratio = pow(1 + ratio, 1 / (dimensions + 1));
  return Array.from({ length: dimensions }, (_, j) => 2 * ((0.5 + n * pow(ratio, -(j + 1))) % 1) - 1);
}

/** The best of the ways to give a formula's constants their guesses, or to leave them. */
function guessed(landscape: Landscape, values: Values): Values {
  const choices = landscape.knobs.map(({ guesses = [] }, j) => [values[j], ...guesses]);
  const ways = choices.reduce((count, { length }) => count * length, 1);
  if (ways === 1) return values;
  const candidates = Array.from({ length: Math.min(ways, MOST_GUESSES) }, (_, way) => {
    let rest = way;
    return evenPoint(way + 1, choices.length).map((by, j) => {
      const { length } = choices[j];
      const digit = ways > MOST_GUESSES ? Math.floor(((by + 1) / 2) * length) : rest % length;
      rest = Math.floor(rest / length);
      return choices[j][digit];
    });
  });
  return lowest(landscape, candidates);
}

function* starts(landscape: Landscape): Generator<Values> {
  const { knobs, start } = landscape;
  const isBlank = (knob: Knob, j: number): boolean => start[j] === 0 && !knob.stride;
  const filled = start.map((value, j) => (isBlank(knobs[j], j) ? (knobs[j].natural ?? 1) : value));
  const written = scanned(landscape, scanned(landscape, filled, isBlank), isBlank);
  yield written;
  const natural = guessed(
    landscape,
    paced(
      landscape,
      knobs.map((knob, j) => knob.natural ?? written[j]),
    ),
  );
  if (natural.some((value, j) => value !== written[j])) yield natural;
  yield scanned(landscape, paced(landscape, written), () => true);
  for (let round = 0; ; round++) {
    const [centre, decades] =
      round % 2 ? [written, 2.5] : [natural, knobs.every((knob) => knob.natural !== undefined) ? 1.5 : 2.5];
    const sample = (i: number): Values =>
      evenPoint(1 + round * SAMPLES + i, knobs.length).map((by, j) => shifted(knobs[j], centre[j], by * decades));
    yield lowest(
      landscape,
      Array.from({ length: SAMPLES }, (_, i) => sample(i)),
    );
  }
}

/** Steps in series give much the same curves when their rates change places, which leaves a second minimum. */
function swapsOf({ knobs }: Landscape, working: Values): Values[] {
  const rates = knobs.flatMap(({ isRate }, j) => (isRate && working[j] > 0 ? [j] : []));
  return rates.flatMap((j) => rates.filter((k) => k > j).map((k) => working.with(j, working[k]).with(k, working[j])));
}

export function fitsAsWell({ noise }: Landscape, squares: number, best: number): boolean {
  return squares <= best * (1 + 1e-6) + 100 * noise * noise;
}

/** The minima that fit as well as the lowest, in the order in which they were found, but the converged ones first. */
export function search(landscape: Landscape, { iterations = ITERATIONS, onProgress }: SearchControl): Minimum[] {
  let best: Minimum[] = [];
  let done = 0;
  const tryFrom = (start: Values): void => {
    const found = descend(landscape, start, iterations, best);
    const all = found ? [...best, found] : best;
    const least = Math.min(...all.map(({ squares }) => squares));
    best = all.filter(({ squares }) => fitsAsWell(landscape, squares, least));
    done++;
    onProgress?.(done, MOST_STARTS);
  };
  onProgress?.(done, MOST_STARTS);
  for (const start of starts(landscape)) {
    tryFrom(start);
    const isSettled = best.length >= AGREEING && !isOnPlateau(landscape, best[0].working);
    if (isSettled || done === MOST_STARTS - 1) break;
  }
  const swaps = best.length > 0 ? swapsOf(landscape, best[0].working) : [];
  if (swaps.length > 0) tryFrom(lowest(landscape, swaps));
  return best.sort((a, b) => Number(b.converged) - Number(a.converged));
}

/** Some law can double unseen. Descents that end so agree with each other, and may all have missed the minimum. */
function isOnPlateau(landscape: Landscape, working: Values): boolean {
  const here = landscape.squares(working);
  return landscape.knobs.some((knob, j) => {
    const moved = landscape.squares(working.with(j, shifted(knob, working[j], 0.3)));
    return Math.abs(moved - here) <= 1e-4 * here + landscape.noise * landscape.noise;
  });
}
