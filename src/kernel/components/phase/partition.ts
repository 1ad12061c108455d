import { pow, ratio } from '../../numerics/math.ts';

export interface Contact {
  readonly organic_L: number;
  readonly aqueous_L: number;
  readonly partition_exponent: number;
}

/** The share of a dilute solute in the organic layer at equilibrium: K^p·V_org / (K^p·V_org + V_aq). */
export function equilibriumShare(K: number, { organic_L, aqueous_L, partition_exponent }: Contact): number {
  const capacity_L = pow(K, partition_exponent) * organic_L;
  return ratio(capacity_L, capacity_L + aqueous_L);
}
