import type { Peak } from '../../../contract/reply.ts';
import { exp, exp10, GAS_CONSTANT_J_MOL_K, log10, sum } from '../../numerics/math.ts';

export const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);
/** Where a solute's `k_ref` holds. */
export const GC_REFERENCE_K = 373.15;

export interface Absorber {
  readonly c_mol_L: number;
  readonly bands: readonly (readonly [centre_nm: number, sigma_nm: number, epsilon: number])[];
}

export interface Photometer {
  readonly path_cm: number;
  readonly dilution: number;
  readonly stray_light: number;
}

function gaussian(x: number, centre: number, sigma: number): number {
  const z = (x - centre) / sigma;
  return exp((-z * z) / 2);
}

/** Beer–Lambert, as seen through stray light s: A = −log10[(10^−A0 + s)/(1 + s)] */
export function absorbance(absorbers: readonly Absorber[], photometer: Photometer, wavelength_nm: number): number {
  const { path_cm, dilution, stray_light } = photometer;
  let per_cm = 0;
  for (const { c_mol_L, bands } of absorbers) {
    for (const [centre, sigma, epsilon] of bands) per_cm += c_mol_L * epsilon * gaussian(wavelength_nm, centre, sigma);
  }
  return -log10((exp10((-per_cm * path_cm) / dilution) + stray_light) / (1 + stray_light));
}

/** Linear solvent strength: log10 k = log_kw − S·φ */
export function hplcRetention(solute: { log_kw: number; S: number }, organic_fraction: number): number {
  return exp10(solute.log_kw - solute.S * organic_fraction);
}

/** van 't Hoff: k = k_ref·exp[(ΔH/R)(1/T − 1/T_ref)] */
export function gcRetention(solute: { k_ref: number; dH_J_mol: number }, T_K: number, T_ref_K: number): number {
  return solute.k_ref * exp((solute.dH_J_mol / GAS_CONSTANT_J_MOL_K) * (1 / T_K - 1 / T_ref_K));
}

export function elute(column: { dead_time_s: number; plates: number }, retentionFactor: number, area: number): Peak {
  const centre = column.dead_time_s * (1 + retentionFactor);
  return { centre, sigma: centre / Math.sqrt(column.plates), area };
}

export function resolution(first: Peak, second: Peak): number {
  return (second.centre - first.centre) / (2 * (first.sigma + second.sigma));
}

export function inElutionOrder(peaks: readonly Peak[]): Peak[] {
  return [...peaks].sort((a, b) => a.centre - b.centre);
}

/** One peak with the area, mean and variance of them all. */
function envelope(peaks: readonly Peak[]): Peak {
  const area = sum(peaks.map((peak) => peak.area));
  const mean = (of: (peak: Peak) => number): number => sum(peaks.map((peak) => peak.area * of(peak))) / area;
  const centre = mean((peak) => peak.centre);
  const variance = mean((peak) => peak.sigma * peak.sigma + (peak.centre - centre) * (peak.centre - centre));
  return { centre, sigma: Math.sqrt(variance), area };
}

/** Neighbours with a resolution under 1 are reported as one. Areas must be positive. */
export function mergeUnresolved(peaks: readonly Peak[]): Peak[] {
  const clusters: Peak[][] = [];
  inElutionOrder(peaks).forEach((peak, i, ordered) => {
    if (i > 0 && resolution(ordered[i - 1], peak) < 1) clusters[clusters.length - 1].push(peak);
    else clusters.push([peak]);
  });
  return clusters.map(envelope);
}
