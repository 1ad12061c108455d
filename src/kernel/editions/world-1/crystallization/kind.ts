import { crystallizer } from '../../../components/crystallization/kind.ts';
import type { CrystallizationParameters } from '../../../components/crystallization/laws.ts';
import { NO_CRYSTALS } from '../../../components/crystallization/population.ts';
import { crystalChannels, displayCrystals, type Harvest } from '../../../components/crystallization/readings.ts';
import type { Display } from '../../../model/display.ts';
import type { ComponentKind, Invariant } from '../../../model/kind.ts';
import { phrase } from '../../../model/words.ts';
import { ratio } from '../../../numerics/math.ts';
import { type CrystallizationLaws, crystallizationLaws } from './laws.ts';
import { coolCrystallize, filterCrystals, seedCrystals } from './operations.ts';
import {
  type CrystallizationContext,
  type CrystallizationState,
  crystalMolPerCube,
  harvestOf,
  productIndex,
  redissolve,
  saturatedMol,
} from './slurry.ts';

const populationBalance: Invariant<CrystallizationContext> = {
  name: 'crystal_population_balance',
  reason: 'The crystal population does not account for the solid in the vessel.',
  violation(context) {
    const counted_mol = crystalMolPerCube(context) * context.state.population.moments[3];
    const solid_mol = context.vessel.solid.mol[productIndex(context)];
    if (Math.abs(counted_mol - solid_mol) <= 1e-9) return undefined;
    const text = `The population holds ${counted_mol} mol and the solid ${solid_mol} mol.`;
    return phrase('crystals_unaccounted', text, { counted_mol, solid_mol });
  },
};

/** The filter cake or, before filtration, the crystals in the vessel. */
function crystalsOf(context: CrystallizationContext): Harvest {
  return context.state.cake ?? harvestOf(context);
}

function display(context: CrystallizationContext): Display {
  const { batch, temperature_K } = context.vessel;
  const supersaturation = ratio(batch.mol[productIndex(context)], saturatedMol(context, temperature_K));
  return displayCrystals(crystalsOf(context), context.state.cake ? undefined : supersaturation);
}

export const crystallization: ComponentKind<CrystallizationParameters, CrystallizationLaws, CrystallizationState> = {
  ...crystallizer,
  inputs: [
    { name: 'material', accepts: ['material'], required: true },
    { name: 'heat', accepts: ['heat'], required: true },
  ],
  laws: crystallizationLaws,
  initialState: { population: NO_CRYSTALS, seed_g: 0, seed_mol: 0, cake: null },
  operations: [seedCrystals, coolCrystallize, filterCrystals],
  requires: ['seed_crystals', 'cool_crystallize', 'filter_crystals'],
  channels: crystalChannels(crystalsOf),
  invariants: [populationBalance],
  equilibrate: redissolve,
  display,
  idleLaws: (_stage, { card }) =>
    card.operations.some(({ name }) => name === 'add_phase') ? [] : ['solubility_mol_L.brine'],
  afterSample: (state, kept) => ({
    ...state,
    seed_mol: state.seed_mol * kept,
    population: { ...state.population, moments: state.population.moments.map((moment) => moment * kept) },
  }),
};
