// From laws as people write them to parsed species and reactions.

import type { Result } from '../../../contract/result.ts';
import type { Species } from '../../model/substances.ts';
import { declaredOf, type Equation, parseEquation } from './equation.ts';
import { parseFormula } from './formula.ts';
import type { Mechanism, Step } from './section.ts';

export interface Reaction extends Equation {
  readonly id: string;
  readonly laws: Step;
}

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

export function speciesOf(laws: Pick<Mechanism, 'species'>): Species[] {
  return sortedEntries(laws.species).map(([id, { formula, role, charge, feed_ratio }]) => {
    const { elements, molarMass_kg_mol, charge: written } = checked(parseFormula(formula));
    const feedRatio = feed_ratio ?? (role === 'reactant' || role === 'co_reactant' ? 1 : 0);
    return { id, role, elements, molarMass_kg_mol, charge: written || charge, feedRatio, initial_mol: 0 };
  });
}

export function reactionsOf(laws: Mechanism, species: readonly Pick<Species, 'id'>[]): Reaction[] {
  const ids = species.map(({ id }) => id);
  return sortedEntries(laws.reactions).map(([id, entry]) => {
    const { reactants, products, reversible } = checked(parseEquation(entry.equation, ids));
    return { id, laws: entry, reactants: declaredOf(reactants, ids), products: declaredOf(products, ids), reversible };
  });
}
