import { ln, ratio, sum } from '../../numerics/math.ts';
import { findRoot } from '../../numerics/roots.ts';

export const FINES_UM = 20;
/** Four size classes to each doubling, with an edge at the limit of fines. */
const CLASSES_PER_LN = 4 / Math.LN2;

/** Crystals of one size. */
export type Cohort = readonly [size_um: number, weight: number];

/** The moments own the amounts. The cohorts only give the distribution its shape. */
export interface Population {
  /** μ_k = Σ L^k over all crystals, L in metres, k = 0…4. */
  readonly moments: readonly number[];
  /** Smallest first. The weights are shares of the number of crystals. */
  readonly cohorts: readonly Cohort[];
}

export const NO_CRYSTALS: Population = { moments: [0, 0, 0, 0, 0], cohorts: [] };
export const MOMENTS = NO_CRYSTALS.moments.length;

function momentsOf(cohorts: readonly Cohort[]): number[] {
  const moments = [...NO_CRYSTALS.moments];
  for (const [size_um, weight] of cohorts) {
    for (let k = 0, term = weight; k < moments.length; k++, term *= size_um * 1e-6) moments[k] += term;
  }
  return moments;
}

/** Pools cohorts by size class and turns their weights into shares, so that the state stays small. */
export function pooled(cohorts: readonly Cohort[]): Cohort[] {
  const classes = new Map<number, { weight: number; length_um: number }>();
  let total = 0;
  for (const [size_um, weight] of cohorts) {
    if (!(size_um > 0 && weight > 0)) continue;
    const key = Math.floor(CLASSES_PER_LN * ln(size_um / FINES_UM));
    const held = classes.get(key) ?? { weight: 0, length_um: 0 };
    classes.set(key, { weight: held.weight + weight, length_um: held.length_um + weight * size_um });
    total += weight;
  }
  const brief = (value: number): number => Number(value.toPrecision(5));
  return [...classes.values()]
    .map(({ weight, length_um }): Cohort => [brief(length_um / weight), brief(weight / total)])
    .sort(([a], [b]) => a - b);
}

/** The cohorts, weighted by their numbers of crystals, after every crystal has grown by `growth_um`. */
export function counted({ moments, cohorts }: Population, growth_um = 0): Cohort[] {
  return cohorts.map(([size_um, share]) => [size_um + growth_um, share * moments[0]]);
}

/** Adds crystals of one size whose cubed sizes sum to `cubes_m3`. */
export function withSeed(population: Population, size_m: number, cubes_m3: number): Population {
  const seed: Cohort = [size_m * 1e6, cubes_m3 / (size_m * size_m * size_m)];
  const moments = momentsOf([seed]).map((moment, k) => moment + population.moments[k]);
  return { moments, cohorts: pooled([...counted(population), seed]) };
}

/** So many times as many crystals, of the same sizes. */
export function multiplied({ moments, cohorts }: Population, factor: number): Population {
  return factor > 0 ? { moments: moments.map((moment) => moment * factor), cohorts } : NO_CRYSTALS;
}

export function together(a: Population, b: Population): Population {
  return {
    moments: a.moments.map((moment, k) => moment + b.moments[k]),
    cohorts: pooled([...counted(a), ...counted(b)]),
  };
}

/** Every crystal loses the same length, until `left` of the solid remains. The smallest vanish first. */
export function shrunk(population: Population, left: number): Population {
  const { moments, cohorts } = population;
  if (left <= 0 || cohorts.length === 0) return NO_CRYSTALS;
  const less = (loss_um: number): Cohort[] =>
    cohorts.map(([size_um, share]): Cohort => [size_um - loss_um, share]).filter(([size_um]) => size_um > 0);
  const before = momentsOf(cohorts);
  const largest_um = cohorts[cohorts.length - 1][0];
  const rest = less(findRoot((loss_um) => momentsOf(less(loss_um))[3] / before[3] - left, 0, largest_um) ?? 0);
  return { moments: momentsOf(rest).map((moment, k) => (moments[k] * moment) / before[k]), cohorts: pooled(rest) };
}

export function sizeSummary([m0, m1, m2, m3, m4]: readonly number[]): { mean_m: number; L43_m: number; cv: number } {
  return { mean_m: ratio(m1, m0), L43_m: ratio(m4, m3), cv: Math.sqrt(Math.max(0, ratio(m0 * m2, m1 * m1) - 1)) };
}

const SLIVERS = 16;

/** Each cohort spread halfway to its neighbours, but no wider than a size class, so that the classes do not show. */
export function smoothed({ cohorts }: Population): Cohort[] {
  const slivers: Cohort[] = [];
  cohorts.forEach(([size_um, share], i) => {
    const reach_um = size_um / (2 * CLASSES_PER_LN);
    const toward = (neighbour?: Cohort): number =>
      Math.min(reach_um, Math.abs((neighbour?.[0] ?? size_um) - size_um) / 2);
    const [low_um, high_um] = [size_um - toward(cohorts[i - 1]), size_um + toward(cohorts[i + 1])];
    for (let place = 0; place < SLIVERS; place++)
      slivers.push([low_um + ((high_um - low_um) * (place + 0.5)) / SLIVERS, share / SLIVERS]);
  });
  return slivers;
}

/** The size that this share of the crystals, by number, do not exceed. */
export function quantile_um(population: Population, share: number): number {
  let below = 0;
  for (const [size_um, weight] of smoothed(population)) {
    below += weight;
    if (below >= share) return size_um;
  }
  return population.cohorts.at(-1)?.[0] ?? 0;
}

export function finesFraction({ cohorts }: Population): number {
  return Math.min(1, sum(cohorts.map(([size_um, share]) => (size_um < FINES_UM ? share : 0))));
}
