// Statistics over worlds, after Agarwal et al., "Deep reinforcement learning at the edge of the statistical precipice".
import { mean, sum } from '../../kernel/numerics/math.ts';
import { type NoiseKey, uniformStream } from '../../kernel/numerics/noise.ts';

/** For each world, one value for each seed. */
export type Strata<T> = readonly (readonly T[])[];

/** A statistic with its 95% interval. One run alone gives no interval. */
export interface Interval {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

export const RESAMPLES = 2000;
const TAIL = 0.025;

function ascending(values: readonly number[]): Float64Array {
  return Float64Array.from(values).sort();
}

/** The mean without the lowest and the highest quarter, each rounded down, as scipy's `trim_mean(values, 0.25)`. */
export function interquartileMean(values: readonly number[]): number {
  const cut = Math.floor(values.length / 4);
  return sum(ascending(values).subarray(cut, values.length - cut)) / (values.length - 2 * cut);
}

/** The chance that a draw from `ours` is above one from `theirs`, with a tie as half: Mann and Whitney's U over nm. */
export function chanceToBeat(ours: readonly number[], theirs: readonly number[]): number {
  const others = ascending(theirs);
  let [below, notAbove, wins] = [0, 0, 0];
  for (const value of ascending(ours)) {
    while (others[below] < value) below++;
    while (others[notAbove] <= value) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return wins / (ours.length * theirs.length);
}

/** Mulberry32 from a keyed start. A report takes millions of draws, and a hash for each would take most of its time. */
function quickStream(key: NoiseKey): () => number {
  let state = Math.floor(uniformStream(key)() * 0x1_0000_0000);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x1_0000_0000;
  };
}

/**
 * The percentile interval of a stratified bootstrap, which draws each world's runs anew. With one run in each world
 * that would claim certainty, so then the worlds are drawn anew.
 */
export function bootstrap<T>(strata: Strata<T>, statistic: (strata: Strata<T>) => number): Interval {
  const value = statistic(strata);
  const withinWorlds = strata.some(({ length }) => length > 1);
  if (!withinWorlds && strata.length < 2) return { value, low: null, high: null };
  const uniform = quickStream(['bootstrap']);
  const redrawn = <U>(items: readonly U[]): U[] => items.map(() => items[Math.floor(uniform() * items.length)]);
  const resample = (): number => statistic(withinWorlds ? strata.map(redrawn) : redrawn(strata));
  const values = ascending(Array.from({ length: RESAMPLES }, resample));
  const beyond = Math.floor(TAIL * RESAMPLES);
  return { value, low: values[beyond], high: values[RESAMPLES - 1 - beyond] };
}

/** `Array.flat` is several times slower. */
function pooled(strata: Strata<number>): number[] {
  const all: number[] = [];
  for (const values of strata) for (const value of values) all.push(value);
  return all;
}

/** Nulls are left out. Null if nothing else is left. */
export function pooledInterval(
  strata: Strata<number | null>,
  statistic: (values: readonly number[]) => number,
): Interval | null {
  const known = strata.map((values) => values.filter((value) => value !== null)).filter(({ length }) => length > 0);
  return known.length > 0 ? bootstrap(known, (drawn) => statistic(pooled(drawn))) : null;
}

/** `chanceToBeat` within each world, averaged over the worlds. The two runs of a seed are drawn together. */
export function improvement(pairs: Strata<readonly [ours: number, theirs: number]>): Interval {
  const within = (runs: (typeof pairs)[number]): number =>
    chanceToBeat(
      runs.map(([ours]) => ours),
      runs.map(([, theirs]) => theirs),
    );
  return bootstrap(pairs, (drawn) => mean(drawn.map(within)));
}
