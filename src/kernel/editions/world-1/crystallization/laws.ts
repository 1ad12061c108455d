import type * as z from 'zod';
import { CRYSTAL_LAWS, HEAT_OF_SOLUTION, PAPER_SOLUBILITY_MOL_L } from '../../../components/crystallization/laws.ts';
import { group, law, table } from '../../../model/schema.ts';
import { LIQUIDS } from '../../../model/substances.ts';

export const crystallizationLaws = group({
  solubility_mol_L: table(LIQUIDS, (liquid) =>
    law(PAPER_SOLUBILITY_MOL_L[liquid], {
      unit: 'mol/L',
      min: 1e-3,
      max: 20,
      about: `The solubility of the product in ${liquid} at 25 °C.`,
      varies: 1,
    }),
  ),
  dH_solution_J_mol: law(24_000, { ...HEAT_OF_SOLUTION, min: 1000, max: 80_000 }),
  ...CRYSTAL_LAWS,
});

export type CrystallizationLaws = z.output<typeof crystallizationLaws>;
