// From laws as people write them to parsed species and reactions.

import { checked, sortedEntries } from '../../model/species-entry.ts';
import type { Species } from '../../model/substances.ts';
import { declaredOf, type Equation, parseEquation } from './equation.ts';
import type { Mechanism, Step } from './section.ts';

export interface Reaction extends Equation {
  readonly id: string;
  readonly laws: Step;
}

/** Each seed has a network of its own, and all have the same equations. */
const equations = new WeakMap<object, Map<string, Equation>>();

function equationOf(text: string, ids: readonly string[]): Equation {
  const { reactants, products, reversible } = checked(parseEquation(text, ids));
  return { reactants: declaredOf(reactants, ids), products: declaredOf(products, ids), reversible };
}

export function reactionsOf(laws: Mechanism, species: readonly Pick<Species, 'id'>[]): Reaction[] {
  const ids = species.map(({ id }) => id);
  const known = equations.get(species) ?? new Map<string, Equation>();
  equations.set(species, known);
  return sortedEntries(laws.reactions).map(([id, entry]) => {
    const equation = known.get(entry.equation) ?? equationOf(entry.equation, ids);
    known.set(entry.equation, equation);
    return { id, laws: entry, ...equation };
  });
}
