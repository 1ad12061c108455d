// World 1's reaction holds its own species, needs something to run it, and counts yields mole for mole.
import { checkMechanism, halfReactionFaults } from '../../../components/reaction/check.ts';
import { idleLaws } from '../../../components/reaction/idle-laws.ts';
import { type ReactionLaws, reactionLaws } from '../../../components/reaction/laws.ts';
import { EXHAUSTED_MOL_L, type LowPower } from '../../../components/reaction/low-orders.ts';
import {
  displayOf,
  type ReactionContext,
  type ReactionParameters,
  ratesNow,
  reacting,
} from '../../../components/reaction/stage.ts';
import { isWired } from '../../../model/context.ts';
import type { ComponentKind, Conditions, Rates } from '../../../model/kind.ts';
import { speciesOf } from '../../../model/species-entry.ts';
import { AMBIENT_K } from '../../../model/vessel.ts';
import { pow } from '../../../numerics/math.ts';
import { quench } from './quench.ts';

const DRIVERS = ['electrochemistry', 'continuous_flow', 'phase'];

/** Its fade reaches far above exhaustion: at ten times that, a rate of order zero is 9% low. */
const fadingEarly: LowPower = (c_mol_L, order, consumed) =>
  consumed
    ? c_mol_L * pow(c_mol_L + EXHAUSTED_MOL_L, order - 1)
    : pow(order < 0 ? c_mol_L + EXHAUSTED_MOL_L : c_mol_L, order);

function rates(context: ReactionContext, conditions: Conditions, stepRates?: number[]): Rates | undefined {
  const heated = ratesNow(context, conditions, stepRates, fadingEarly);
  return !heated || conditions.ownHeat || isWired(context, 'heat')
    ? heated
    : (c, _temperature_K, dcdt) => heated(c, AMBIENT_K, dcdt);
}

export const reaction: ComponentKind<ReactionParameters, ReactionLaws, null> = {
  ...reacting,
  inputs: [
    {
      ...reacting.inputs[0],
      ifFree: {
        surprise: 'the batch reacts as if at room temperature, however it is heated',
        unlessFeeding: ['continuous_flow'],
      },
    },
  ],
  laws: reactionLaws,
  operations: [quench],
  checkPlacement(placement) {
    if (isWired(placement, 'heat') || placement.links.feeds.some((kind) => DRIVERS.includes(kind))) return [];
    const message = `Nothing runs this reaction. Wire a thermal component to its heat input, or its material to one of ${DRIVERS.join(', ')}.`;
    return [{ code: 'missing_dependency', message }];
  },
  checkLaws: ({ laws }) => [...checkMechanism(laws), ...halfReactionFaults(laws, Object.keys(laws.species))],
  species: ({ laws }) => speciesOf(laws),
  idleLaws,
  rates,
  display: (context) => displayOf(context, (stepRates) => rates(context, {}, stepRates)),
};
