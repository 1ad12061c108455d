import { type Antoine, saturationPressure } from '../../../model/vapour.ts';
import { exp, ln, sum } from '../../../numerics/math.ts';
import { findRoot } from '../../../numerics/roots.ts';

const SEARCH_K = [150, 1000] as const;
const THETA_SEARCH = 700;

export interface Mixture {
  readonly x: readonly number[];
  readonly antoine: readonly (Antoine | null)[];
}

export function partialPressures({ x, antoine }: Mixture, temperature_K: number): number[] {
  return x.map((share, i) => share * saturationPressure(antoine[i], temperature_K));
}

/** Σ x·Psat(T) = P. `undefined` if the liquid has too little that is volatile ever to boil. */
export function bubblePoint(mixture: Mixture, P_Pa: number): { T_K: number; y: number[] } | undefined {
  const excess = (T_K: number): number => ln(sum(partialPressures(mixture, T_K)) / P_Pa + Number.MIN_VALUE);
  const T_K = findRoot(excess, ...SEARCH_K, 1e-10);
  return T_K === undefined ? undefined : { T_K, y: partialPressures(mixture, T_K).map((p) => p / P_Pa) };
}

/** The distillate of a single cut, d/b = θ·α, with θ set by its total. It is never more than all that is volatile. */
export function fenskeSplit(feed_mol: readonly number[], alpha: readonly number[], total_mol: number): number[] {
  const lnOdds = alpha.map((value) => ln(value));
  const cutAt = (lnTheta: number): number[] => feed_mol.map((n, i) => n / (1 + exp(-lnTheta - lnOdds[i])));
  if (total_mol <= 0) return feed_mol.map(() => 0);
  const lnTheta = findRoot((trial) => sum(cutAt(trial)) - total_mol, -THETA_SEARCH, THETA_SEARCH, 1e-13);
  return cutAt(lnTheta ?? THETA_SEARCH);
}
