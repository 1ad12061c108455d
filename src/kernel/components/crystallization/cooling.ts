import { ok, type Result } from '../../../contract/result.ts';
import { clamp, exp, GAS_CONSTANT_J_MOL_K, pow, ratio } from '../../numerics/math.ts';
import { integrate } from '../../numerics/ode.ts';
import { type Cohort, counted, type Population, pooled } from './population.ts';

export interface Solubility {
  readonly ref: number;
  readonly T_ref_K: number;
  readonly dH_J_mol: number;
}

/** Van 't Hoff: c* = c_ref·exp[−(ΔH/R)(1/T − 1/T_ref)] */
export function solubilityAt({ ref, T_ref_K, dH_J_mol }: Solubility, temperature_K: number): number {
  return ref * exp((-dH_J_mol / GAS_CONSTANT_J_MOL_K) * (1 / temperature_K - 1 / T_ref_K));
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

export interface Crop {
  readonly crystal_mol: number;
  readonly dissolved_mol: number;
  readonly supersaturation: number;
  /** Impurity trapped since the start. */
  readonly occluded_mol: number;
  readonly temperature_K: number;
}

export interface Cooling {
  readonly kinetics: Kinetics;
  readonly solubility: Solubility;
  readonly mol_per_m3: number;
  readonly population: Population;
  readonly volume_L: number;
  readonly dissolved_mol: number;
  readonly impurity_mol: number;
  readonly start_K: number;
  readonly end_K: number;
  readonly ramp_s: number;
  readonly duration_s: number;
  readonly watch?: ((time_s: number, crop: Crop) => void) | undefined;
}

// The states are μ0…μ4, then these.
const OCCLUDED = 5;
const GROWN = 6;
/** A state of its own: as a difference, it would lose the last digits of S − 1 when nearly all has crystallized. */
const DISSOLVED = 7;
const TOLERANCES = [1e-2, 1e-7, 1e-12, 1e-17, 1e-21, 1e-12, 1e-11, 1e-15];

/** How far a crystal present from the start had grown, and how many crystals there were. */
type Census = readonly [grown_um: number, count: number];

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

/** Nucleation, growth and occlusion along a linear ramp and a hold, by the method of moments. */
export function cool(input: Cooling): Result<Crop & { readonly population: Population }> {
  const { kinetics, solubility, mol_per_m3, population, volume_L, impurity_mol, start_K, end_K, ramp_s } = input;
  const total_mol = input.dissolved_mol + mol_per_m3 * population.moments[3];
  const temperatureAt = (t: number): number => start_K + (end_K - start_K) * Math.min(1, t / ramp_s);
  const saturated_mol = (t: number): number => volume_L * solubilityAt(solubility, temperatureAt(t));
  const cropAt = (t: number, y: ArrayLike<number>): Crop => {
    const crystal_mol = mol_per_m3 * y[3];
    const dissolved_mol = total_mol - crystal_mol;
    const supersaturation = dissolved_mol / saturated_mol(t);
    return { crystal_mol, dissolved_mol, supersaturation, occluded_mol: y[OCCLUDED], temperature_K: temperatureAt(t) };
  };
  const censuses: Census[] = [];
  const solved = integrate({
    derivative: (t, y, dydt) => {
      const crystal_mol = mol_per_m3 * y[3];
      const dissolved_mol = y[DISSOLVED];
      const s = dissolved_mol / saturated_mol(t) - 1;
      if (!(s > 0)) {
        dydt.fill(0);
        return;
      }
      const growth_m_s = kinetics.growth_m_s * pow(s, kinetics.growth_order);
      let births =
        kinetics.primary_per_L_s * volume_L * pow(s, kinetics.primary_order) +
        kinetics.secondary_per_mol_s * crystal_mol * pow(s, kinetics.secondary_order);
      dydt[0] = births;
      for (let k = 1; k < OCCLUDED; k++) {
        births *= kinetics.nucleus_size_m;
        dydt[k] = k * growth_m_s * y[k - 1] + births;
      }
      // Burton–Prim–Slichter: a face that advances faster than impurity can diffuse away traps it.
      const k0 = kinetics.occlusion_k0;
      const trapped = ratio(k0, k0 + (1 - k0) * exp(-growth_m_s / kinetics.occlusion_velocity_m_s));
      dydt[OCCLUDED] = ((trapped * (impurity_mol - y[OCCLUDED])) / dissolved_mol) * mol_per_m3 * dydt[3];
      dydt[GROWN] = growth_m_s;
      dydt[DISSOLVED] = -mol_per_m3 * dydt[3];
    },
    y0: [...population.moments, 0, 0, input.dissolved_mol],
    end: input.duration_s,
    rtol: 1e-6,
    atol: TOLERANCES,
    observe: (t, y) => {
      censuses.push([1e6 * y[GROWN], y[0]]);
      input.watch?.(t, cropAt(t, y));
    },
  });
  if (!solved.ok) return solved;
  const { t, y } = solved.value;
  const grown_um = 1e6 * y[GROWN];
  const born = bornCohorts(censuses, grown_um, 1e6 * kinetics.nucleus_size_m);
  const cohorts = pooled([...counted(population, grown_um), ...born]);
  return ok({ ...cropAt(t, y), population: { moments: y.slice(0, OCCLUDED), cohorts } });
}
