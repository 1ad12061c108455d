import { ok, type Result } from '../../../contract/result.ts';
import { contextOf, type Surroundings } from '../../model/context.ts';
import { assembled, type OracleModels, performed, SOLVENT, type Step, substance } from '../../model/oracle.ts';
import { AMBIENT_K, volumeIn } from '../../model/vessel.ts';
import { INSULATED } from '../reaction/oracles.ts';
import { crystallization } from './kind.ts';
import { type Habit, type Kinetics, type Solubility, solubilityAt } from './kinetics.ts';
import { type CrystallizationLaws, crystallizationLaws } from './laws.ts';
import { sizeSummary } from './population.ts';
import { supersaturation } from './process.ts';
import { soluteOf } from './solute.ts';
import type { CrystallizationContext } from './state.ts';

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

/** A world gives its solubilities at 25 °C. */
function lawsOf(solubility: Solubility): CrystallizationLaws {
  const solubility_mol_L = { [SOLVENT.id]: solubilityAt(solubility, AMBIENT_K) };
  return { ...crystallizationLaws.parse({}), solubility_mol_L, dH_solution_J_mol: solubility.dH_J_mol };
}

function speciesOf(molarMass_kg_mol: number): Surroundings['world']['species'] {
  return [substance('P', { role: 'product', molarMass_kg_mol }), substance('I', { role: 'byproduct' }), SOLVENT];
}

/** The seed, the ramp as far as the case goes, and a hold for the rest. */
function stepsOf({ seed_kg, T0_K, T_end_K, ramp_s, duration_s }: SeededCooling): Step[] {
  const cooling_s = Math.min(ramp_s, duration_s);
  const target_temperature_K = cooling_s < ramp_s ? T0_K + ((T_end_K - T0_K) * cooling_s) / ramp_s : T_end_K;
  const stretches_s = [cooling_s, duration_s - cooling_s].filter((time_s) => time_s > 0);
  return [
    ['seed_crystals', { seed_mass_g: 1000 * seed_kg }],
    ...stretches_s.map((time_s): Step => ['cool_crystallize', { target_temperature_K, duration_s: time_s }]),
  ];
}

function seededCooling(input: SeededCooling): Result<object> {
  const start = assembled({
    species: speciesOf(input.molar_mass_kg_mol),
    mol: [input.solute_mol, input.impurity_mol, input.V_L],
    stages: [[crystallization, { ...lawsOf({ ...input, ref: input.solubility_ref_mol_L }), ...input }], INSULATED],
    vessel: { temperature_K: input.ramp_s > 0 ? input.T0_K : input.T_end_K },
  });
  const course = performed(start, stepsOf(input));
  if (!course.ok) return course;
  const end = contextOf(start.world.stages[0], course.value[course.value.length - 1]) as CrystallizationContext;
  const { batch, solid, temperature_K } = end.vessel;
  const { moments } = end.state.population;
  const { mean_m, L43_m, cv } = sizeSummary(moments);
  return ok({
    crystal_mol: solid.mol[PRODUCT],
    dissolved_mol: batch.mol[PRODUCT],
    occluded_mol: solid.mol[IMPURITY],
    supersaturation: supersaturation(soluteOf(end), { mol: batch.mol, volume_L: volumeIn(end.vessel), temperature_K }),
    moments,
    mean_size_m: mean_m,
    L43_m,
    cv,
  });
}

function solubility(input: Solubility & { readonly T_K: readonly number[] }): Result<object> {
  const { solubility_mol_L } = soluteOf({ laws: lawsOf(input), world: { species: speciesOf(1) } });
  return ok({ value: input.T_K.map((temperature_K) => solubility_mol_L([0, 0, 1], temperature_K)) });
}

export const models: OracleModels = { solubility, seededCooling };
