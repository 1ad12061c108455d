import { ok } from '../../../contract/result.ts';
import { cool } from '../../editions/world-1/crystallization/cooling.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { type Habit, type Kinetics, molPerCube, type Solubility, solubilityAt } from './kinetics.ts';
import { NO_CRYSTALS, sizeSummary, withSeed } from './population.ts';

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

export const models: OracleModels = {
  solubility: (input: Solubility & { readonly T_K: readonly number[] }) =>
    ok({ value: input.T_K.map((temperature_K) => solubilityAt(input, temperature_K)) }),
  seededCooling(input: SeededCooling) {
    const mol_per_m3 = molPerCube(input, input.molar_mass_kg_mol);
    const crop = cool({
      ...input,
      kinetics: input,
      solubility: { ...input, ref: input.solubility_ref_mol_L },
      mol_per_m3,
      population: withSeed(NO_CRYSTALS, input.seed_size_m, input.seed_kg / input.molar_mass_kg_mol / mol_per_m3),
      volume_L: input.V_L,
      dissolved_mol: input.solute_mol,
      start_K: input.T0_K,
      end_K: input.T_end_K,
    });
    if (!crop.ok) return crop;
    const { moments } = crop.value.population;
    const { mean_m, L43_m, cv } = sizeSummary(moments);
    return ok({ ...crop.value, moments, mean_size_m: mean_m, L43_m, cv });
  },
};
