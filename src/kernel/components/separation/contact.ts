import type { Dispersion } from '../../model/layers/layer.ts';
import { exp, pow, ratio } from '../../numerics/math.ts';
import type { SeparationLaws } from './laws.ts';

const GRAVITY_M_S2 = 9.80665;
export const REFERENCE_RPM = 600;

/** Hinze: drops shrink as speed^−1.2, so their area, and the rate of transfer across it, grow by this factor. */
export function agitation(stirring_rpm: number): number {
  return pow(stirring_rpm / REFERENCE_RPM, 1.2);
}

/** First-order approach of a solute's organic share to its equilibrium value. */
export function shareAfterMixing(start: number, equilibrium: number, rate_per_s: number, mix_s: number): number {
  return equilibrium + (start - equilibrium) * exp(-rate_per_s * mix_s);
}

export interface Droplets {
  readonly droplet_m: number;
  readonly density_difference_kg_m3: number;
  readonly viscosity_Pa_s: number;
}

/** Stokes: v = g·Δρ·d²/(18μ) */
export function settlingVelocity({ droplet_m, density_difference_kg_m3, viscosity_Pa_s }: Droplets): number {
  return (GRAVITY_M_S2 * density_difference_kg_m3 * droplet_m * droplet_m) / (18 * viscosity_Pa_s);
}

/** The share of the aqueous phase still dispersed in the organic layer: e = e0·exp(−v·t/H). */
export function entrainedAfter(entrained0: number, settling_m_s: number, height_m: number, settle_s: number): number {
  return entrained0 * exp((-settling_m_s * settle_s) / height_m);
}

/** Fine droplets that have not settled stay fine, however gently the next mixing starts. */
export function dispersed(laws: SeparationLaws, before: Dispersion, stirring_rpm: number): Dispersion {
  const fresh_m = laws.droplet_m / agitation(stirring_rpm);
  const old = Math.min(1, ratio(before.entrained, laws.entrained_fraction));
  const droplet_m = Math.min(fresh_m, old * before.droplet_m + (1 - old) * fresh_m);
  return { entrained: laws.entrained_fraction, droplet_m };
}

export interface Column {
  readonly density_difference_kg_m3: number;
  readonly organic_L: number;
}

export function settledFor(
  laws: SeparationLaws,
  { entrained, droplet_m }: Dispersion,
  column: Column,
  time_s: number,
): Dispersion {
  const settling_m_s = settlingVelocity({ ...column, droplet_m, viscosity_Pa_s: laws.viscosity_Pa_s });
  const height_m = column.organic_L / 1000 / laws.cross_section_m2;
  return { entrained: entrainedAfter(entrained, settling_m_s, height_m, time_s), droplet_m };
}
