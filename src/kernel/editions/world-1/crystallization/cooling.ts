import { ok, type Result } from '../../../../contract/result.ts';
import {
  type Census,
  grownCohorts,
  type Kinetics,
  momentRates,
  type Solubility,
  solubilityAt,
  trappedShare,
} from '../../../components/crystallization/kinetics.ts';
import type { Population } from '../../../components/crystallization/population.ts';
import { integrate } from '../../../numerics/ode.ts';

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
      const growth_m_s = momentRates(kinetics, s, volume_L, crystal_mol, y, dydt);
      const trapped = trappedShare(kinetics, growth_m_s);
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
  return ok({
    ...cropAt(t, y),
    population: {
      moments: y.slice(0, OCCLUDED),
      cohorts: grownCohorts(kinetics, population, censuses, 1e6 * y[GROWN]),
    },
  });
}
