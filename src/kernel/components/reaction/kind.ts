import type { Stage } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import type { Species } from '../../model/substances.ts';
import { checkSection } from './check-section.ts';
import { brought, completed } from './completion.ts';
import { idleOverSubstances } from './idle-laws.ts';
import { reactionsOf } from './mechanism.ts';
import { quench } from './quench.ts';
import { type Mechanism, reactionSection } from './section.ts';
import { displayOf, type ReactionParameters, ratesNow, reacting } from './stage.ts';
import { withYields } from './stoichiometry.ts';

type Reaction = ComponentKind<ReactionParameters, Mechanism, null>;

/** No seed changes an equation, so every instance of a compiled world has the same theoretical yields. */
const yielding = new WeakMap<readonly Species[], Species[]>();

function matter({ laws }: Stage<unknown, Mechanism>, species: readonly Species[]): { species: Species[] } {
  const known = yielding.get(species) ?? withYields(reactionsOf(laws, species), species);
  yielding.set(species, known);
  return { species: known };
}

function reading(papersShelf: boolean): Pick<Reaction, 'brings' | 'complete' | 'checkLaws'> {
  return {
    brings: (_placement, draft) => brought(draft, papersShelf),
    complete: (_placement, draft) => completed(draft, papersShelf),
    checkLaws: ({ laws }, species, draft) => checkSection(laws, species, draft, papersShelf),
  };
}

export const reaction: Reaction = {
  ...reacting,
  ...reading(true),
  laws: reactionSection,
  operations: [quench],
  travels: [quench.name],
  untimedOutline: [{ operation: 'wait' }],
  onShelf: () => ({ ...reading(false), operations: [], requires: [] }),
  matter,
  idleLaws: idleOverSubstances,
  rates: ratesNow,
  display: (context) =>
    displayOf(context, (stepRates) => ratesNow(context, { stirring_rpm: context.vessel.stirring_rpm }, stepRates)),
};
