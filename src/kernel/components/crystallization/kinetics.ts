// Solubility, nucleation and growth as functions of numbers.
import { clamp, exp, GAS_CONSTANT_J_MOL_K, pow, ratio } from '../../numerics/math.ts';
import { type Cohort, counted, MOMENTS, type Population, pooled } from './population.ts';

export interface Solubility {
  readonly ref: number;
  readonly T_ref_K: number;
  readonly dH_J_mol: number;
}

/** Van 't Hoff: ln(c* ÷ c_ref) = −(ΔH/R)(1/T − 1/T_ref) */
export function lnWarmed({ T_ref_K, dH_J_mol }: Omit<Solubility, 'ref'>, temperature_K: number): number {
  return (-dH_J_mol / GAS_CONSTANT_J_MOL_K) * (1 / temperature_K - 1 / T_ref_K);
}

export function solubilityAt(solubility: Solubility, temperature_K: number): number {
  return solubility.ref * exp(lnWarmed(solubility, temperature_K));
}

export interface Habit {
  readonly crystal_density_kg_m3: number;
  readonly shape_factor: number;
}

/** w = ρ·k_v/M, so that the crystals hold w·μ3 moles. */
export function molPerCube({ crystal_density_kg_m3, shape_factor }: Habit, molarMass_kg_mol: number): number {
  return (crystal_density_kg_m3 * shape_factor) / molarMass_kg_mol;
}

export interface Kinetics {
  readonly nucleus_size_m: number;
  readonly growth_m_s: number;
  readonly growth_order: number;
  readonly primary_per_L_s: number;
  readonly primary_order: number;
  readonly secondary_per_mol_s: number;
  readonly secondary_order: number;
  readonly occlusion_k0: number;
  readonly occlusion_velocity_m_s: number;
}

/** Writes dμ_k/dt = k·G·μ_(k−1) + B·L_nucleus^k at the relative supersaturation `s`, and returns G. */
export function momentRates(
  kinetics: Kinetics,
  s: number,
  volume_L: number,
  crystal_mol: number,
  moments: Float64Array,
  rates: Float64Array,
): number {
  const growth_m_s = kinetics.growth_m_s * pow(s, kinetics.growth_order);
  let births =
    kinetics.primary_per_L_s * volume_L * pow(s, kinetics.primary_order) +
    kinetics.secondary_per_mol_s * crystal_mol * pow(s, kinetics.secondary_order);
  rates[0] = births;
  for (let k = 1; k < MOMENTS; k++) {
    births *= kinetics.nucleus_size_m;
    rates[k] = k * growth_m_s * moments[k - 1] + births;
  }
  return growth_m_s;
}

/** Burton–Prim–Slichter: a face that advances faster than impurity can diffuse away traps it. */
export function trappedShare({ occlusion_k0: k0, occlusion_velocity_m_s }: Kinetics, growth_m_s: number): number {
  return ratio(k0, k0 + (1 - k0) * exp(-growth_m_s / occlusion_velocity_m_s));
}

/** How far a crystal present from the start had grown, and how many crystals there were. */
export type Census = readonly [grown_um: number, count: number];

/** Nuclei born between two censuses lie evenly over the sizes that the growth between them spans. */
function bornCohorts(censuses: readonly Census[], grown_um: number, nucleus_um: number): Cohort[] {
  const cohorts: Cohort[] = [];
  for (let i = 1; i < censuses.length; i++) {
    const span_um = censuses[i][0] - censuses[i - 1][0];
    const born = censuses[i][1] - censuses[i - 1][1];
    const smallest_um = nucleus_um + Math.max(0, grown_um - censuses[i][0]);
    const parts = clamp(Math.ceil((25 * span_um) / smallest_um), 1, 40);
    for (let part = 0.5; part < parts; part++) cohorts.push([smallest_um + (span_um * part) / parts, born / parts]);
  }
  return cohorts;
}

/** The cohorts of `start` after they have grown by `grown_um`, with those that were born on the way. */
export function grownCohorts(
  kinetics: Kinetics,
  start: Population,
  censuses: readonly Census[],
  grown_um: number,
): Cohort[] {
  return pooled([...counted(start, grown_um), ...bornCohorts(censuses, grown_um, 1e6 * kinetics.nucleus_size_m)]);
}
