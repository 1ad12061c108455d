import { ok, type Result } from '../../../contract/result.ts';
import { Balance } from '../../model/balance.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { soluteStream } from '../../model/stream.ts';
import { freshVessel, type Vessel } from '../../model/vessel.ts';
import { integrate } from '../../numerics/ode.ts';
import { type Habit, type Kinetics, molPerCube, type Solubility, solubilityAt } from './kinetics.ts';
import { NO_CRYSTALS, sizeSummary, withSeed } from './population.ts';
import { slurry, supersaturation } from './process.ts';
import type { Solute } from './solute.ts';

interface SeededCooling extends Kinetics, Habit, Omit<Solubility, 'ref'> {
  readonly V_L: number;
  readonly solute_mol: number;
  readonly impurity_mol: number;
  readonly molar_mass_kg_mol: number;
  readonly solubility_ref_mol_L: number;
  readonly T0_K: number;
  readonly T_end_K: number;
  readonly ramp_s: number;
  readonly duration_s: number;
  readonly seed_kg: number;
  readonly seed_size_m: number;
}

const [PRODUCT, IMPURITY] = [0, 1];

/** The third species is a solvent of a litre a mole. The solutes take no volume. */
function seededVessel({ solute_mol, impurity_mol, V_L, T0_K }: SeededCooling, seed_mol: number): Vessel {
  return {
    ...freshVessel([], [solute_mol, impurity_mol, V_L], 1, {}),
    molar: { volume_L: [0, 0, 1], cp_J_K: [0, 0, 0] },
    solid: soluteStream([seed_mol, 0, 0]),
    temperature_K: T0_K,
  };
}

/** The kind's process in a vessel's balance, along a ramp and a hold. */
function seededCooling(input: SeededCooling): Result<object> {
  const { T0_K, T_end_K, ramp_s } = input;
  const seed_mol = input.seed_kg / input.molar_mass_kg_mol;
  const solubility = { ...input, ref: input.solubility_ref_mol_L };
  const solute: Solute = {
    index: PRODUCT,
    mol_per_m3: molPerCube(input, input.molar_mass_kg_mol),
    impurities: [IMPURITY],
    occludable: [IMPURITY],
    solubility_mol_L: (_mol, temperature_K) => solubilityAt(solubility, temperature_K),
  };
  let population = withSeed(NO_CRYSTALS, input.seed_size_m, seed_mol / solute.mol_per_m3);
  const process = slurry({ ...input, dH_solution_J_mol: input.dH_J_mol }, solute, population, (vessel, grown) => {
    population = grown;
    return vessel;
  });
  const temperatureAt = (time_s: number): number => T0_K + (T_end_K - T0_K) * Math.min(1, time_s / ramp_s);
  const balance = new Balance(seededVessel(input, seed_mol), [process], { source: 'jacket_J', temperatureAt });
  const solved = integrate({
    derivative(t, y, dydt) {
      balance.look(t, y);
      balance.gather();
      balance.write(dydt);
    },
    y0: balance.start,
    end: input.duration_s,
    rtol: 1e-6,
    atol: balance.atol,
  });
  if (!solved.ok) return solved;
  const { batch, solid } = balance.finish(solved.value.t, solved.value.y, T0_K);
  const { mean_m, L43_m, cv } = sizeSummary(population.moments);
  return ok({
    crystal_mol: solid.mol[PRODUCT],
    dissolved_mol: batch.mol[PRODUCT],
    occluded_mol: solid.mol[IMPURITY],
    supersaturation: supersaturation(solute, balance.now),
    moments: population.moments,
    mean_size_m: mean_m,
    L43_m,
    cv,
  });
}

export const models: OracleModels = {
  solubility: (input: Solubility & { readonly T_K: readonly number[] }) =>
    ok({ value: input.T_K.map((temperature_K) => solubilityAt(input, temperature_K)) }),
  seededCooling,
};
