// From laws as people write them to parsed species and reactions.

import { checked, sortedEntries } from '../../model/species-entry.ts';
import type { Species } from '../../model/substances.ts';
import { declaredOf, type Equation, parseEquation } from './equation.ts';
import type { Mechanism, Step } from './section.ts';

export interface Reaction extends Equation {
  readonly id: string;
  readonly laws: Step;
}

export function reactionsOf(laws: Mechanism, species: readonly Pick<Species, 'id'>[]): Reaction[] {
  const ids = species.map(({ id }) => id);
  return sortedEntries(laws.reactions).map(([id, entry]) => {
    const { reactants, products, reversible } = checked(parseEquation(entry.equation, ids));
    return { id, laws: entry, reactants: declaredOf(reactants, ids), products: declaredOf(products, ids), reversible };
  });
}
