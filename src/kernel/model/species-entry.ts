// A species as an author writes it, and as the models have it.
import * as z from 'zod';
import type { Result } from '../../contract/result.ts';
import { MAX_CHARGE, parseFormula } from './notation/formula.ts';
import { given, pure, quantity } from './schema.ts';
import { ROLES, type Species } from './substances.ts';

export const speciesEntry = z.strictObject({
  formula: z
    .string({ error: 'Give a formula such as C2H4O2.' })
    .superRefine((text, context) => {
      const formula = parseFormula(text);
      if (!formula.ok) context.addIssue({ code: 'custom', message: formula.reason });
    })
    .meta({ description: 'Molecular formula, for the element balance and the molar mass' }),
  role: z.enum(ROLES).meta({ description: 'What it counts as in yields and purities' }),
  charge: quantity({
    ...pure(-MAX_CHARGE, MAX_CHARGE, 'Charge number, if the formula shows none'),
    integer: true,
  }).default(0),
  feed_ratio: given(pure(0, 100, 'Moles charged for each mole of reagent; by default 1 for a co-reactant')).optional(),
});

/** In code-unit order, so that the order of keys in a file changes no bit of a run. */
export function sortedEntries<T>(record: Readonly<Record<string, T>>): [string, T][] {
  return Object.keys(record)
    .sort()
    .map((id) => [id, record[id]]);
}

export function checked<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`These laws were never checked. ${result.reason}`);
  return result.value;
}

export function speciesOf(laws: {
  readonly species: Readonly<Record<string, z.output<typeof speciesEntry>>>;
}): Species[] {
  return sortedEntries(laws.species).map(([id, { formula, role, charge, feed_ratio }]) => {
    const { elements, molarMass_kg_mol, charge: written } = checked(parseFormula(formula));
    const feedRatio = feed_ratio ?? (role === 'reactant' || role === 'co_reactant' ? 1 : 0);
    return { id, role, elements, molarMass_kg_mol, charge: written || charge, feedRatio, initial_mol: 0 };
  });
}
