import type * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import { LONGEST_STEP_S } from '../../model/operation.ts';
import { byId, given, group, law, type Range, range } from '../../model/schema.ts';
import type { Liquid } from '../../model/substances.ts';

export const PAPER_SOLUBILITY_MOL_L: Readonly<Record<Liquid, number>> = {
  water: 0.04,
  ethanol: 0.2,
  acetonitrile: 0.13,
  toluene: 0.16,
  brine: 0.02,
};

const ORDER = { unit: '', min: 1, max: 6 };

export const CRYSTAL_LAWS = {
  growth_m_s: law(1.2e-7, {
    unit: 'm/s',
    min: 1e-11,
    max: 1e-4,
    about: 'How fast a crystal lengthens at twice the saturation concentration.',
    varies: 1,
  }),
  growth_order: law(1, { ...ORDER, max: 3, about: 'The order of growth in the relative supersaturation.' }),
  primary_per_L_s: law(20_000, {
    unit: '1/(L·s)',
    min: 0,
    max: 1e9,
    about: 'Nuclei that form in the liquid itself at twice the saturation concentration.',
    varies: 2,
  }),
  primary_order: law(4, { ...ORDER, about: 'The order of primary nucleation in the relative supersaturation.' }),
  secondary_per_mol_s: law(100_000, {
    unit: '1/(mol·s)',
    min: 0,
    max: 1e10,
    about: 'Nuclei that each mole of crystals sheds at twice the saturation concentration.',
    varies: 2,
  }),
  secondary_order: law(2, { ...ORDER, about: 'The order of secondary nucleation in the relative supersaturation.' }),
  seed_size_m: law(5e-5, { unit: 'm', min: 2e-6, max: 1e-3, about: 'The size of the seed crystals.' }),
  nucleus_size_m: law(1e-6, { unit: 'm', min: 1e-8, max: 1e-5, about: 'The size at which a crystal is born.' }),
  crystal_density_kg_m3: law(1300, { unit: 'kg/m³', min: 500, max: 6000, about: 'The density of the solid.' }),
  shape_factor: law(0.5236, {
    unit: '',
    min: 0.01,
    max: 1,
    about: 'A crystal’s volume over the cube of its size: π/6 for spheres, 1 for cubes.',
  }),
  occlusion_k0: law(0.02, {
    unit: '',
    min: 0,
    max: 1,
    about: 'Impurity per mole of product in a slowly grown crystal, over that in the liquor.',
    varies: 1,
  }),
  occlusion_velocity_m_s: law(4e-8, {
    unit: 'm/s',
    min: 1e-10,
    max: 1e-3,
    about: 'The growth rate above which a face traps impurity faster than it diffuses away.',
  }),
  liquor_retained: law(0.03, {
    unit: '',
    min: 0,
    max: 0.5,
    about: 'The share of the mother liquor that stays in the filter cake, up to the volume of the crystals.',
  }),
};

export const HEAT_OF_SOLUTION = {
  unit: 'J/mol',
  about: 'The heat of solution. The larger it is, the more cooling lowers the solubility.',
};

const solubility = given({
  unit: 'mol/L',
  min: 1e-9,
  max: 50,
  about: 'The solubility of the product in this solvent at 25 °C, for a litre of solution.',
  varies: 1,
});

export const crystallizationLaws = group({
  solubility_mol_L: byId(solubility, LIMITS.species, 'solubilities')
    .default({})
    .meta({ description: 'The solubility of the product, by solvent' }),
  dH_solution_J_mol: law(24_000, { ...HEAT_OF_SOLUTION, min: -80_000, max: 150_000 }),
  ...CRYSTAL_LAWS,
});

export interface Bounds {
  readonly seed_g: { readonly min: number; readonly max: number };
  readonly target_K: { readonly min: number; readonly max: number };
  readonly longest_s: number;
}

export const PAPER_BOUNDS: Bounds = {
  seed_g: { min: 1e-6, max: 0.05 },
  target_K: { min: 250, max: 330 },
  longest_s: 14_400,
};
export const SHELF_BOUNDS: Bounds = {
  seed_g: { min: 1e-6, max: 50 },
  target_K: { min: 190, max: 430 },
  longest_s: LONGEST_STEP_S,
};

export interface CrystallizationParameters {
  readonly temperature_range_K?: Range | undefined;
  readonly seed_mass_range_g?: Range | undefined;
}

export function parametersWithin({ target_K, seed_g }: Bounds): z.ZodType<CrystallizationParameters> {
  return group({
    temperature_range_K: range({
      unit: 'K',
      ...target_K,
      about: 'The temperatures that cooling may end at.',
    }).optional(),
    seed_mass_range_g: range({ unit: 'g', ...seed_g, about: 'The masses that one seeding may add.' }).optional(),
  });
}

export type CrystallizationLaws = z.output<typeof crystallizationLaws>;
