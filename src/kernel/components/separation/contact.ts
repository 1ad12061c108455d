import { plus, type Stream, scaled } from '../../model/stream.ts';
import { exp, pow } from '../../numerics/math.ts';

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

/** All that lies above the interface: the organic layer and the aqueous droplets in it, with their solutes. */
export function organicCut(organic: Stream, aqueous: Stream, entrained: number): Stream {
  return plus(organic, scaled(aqueous, entrained));
}
