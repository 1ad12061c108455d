import type { ComponentKind, Invariant } from '../../model/kind.ts';
import { group, range } from '../../model/schema.ts';
import { phrase } from '../../model/words.ts';
import { type CrystallizationLaws, crystallizationLaws } from './laws.ts';
import { coolCrystallize, filterCrystals, SEED_G, seedCrystals, TARGET_K } from './operations.ts';
import { NO_CRYSTALS } from './population.ts';
import { CRYSTAL_CHANNELS, displayCrystals } from './readings.ts';
import {
  type CrystallizationContext,
  type CrystallizationParameters,
  type CrystallizationState,
  crystalMolPerCube,
  productIndex,
  redissolve,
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

export const crystallization: ComponentKind<CrystallizationParameters, CrystallizationLaws, CrystallizationState> = {
  name: 'crystallization',
  label: 'Crystallization',
  summary: 'Seeds and cools the batch so that the product nucleates and grows, then filters the crystals off.',
  inputs: [
    { name: 'material', accepts: ['material'], required: true },
    { name: 'heat', accepts: ['heat'], required: true },
  ],
  output: 'material',
  parameters: group({
    temperature_range_K: range({
      unit: 'K',
      ...TARGET_K,
      about: 'The temperatures that cooling may end at.',
    }).optional(),
    seed_mass_range_g: range({ unit: 'g', ...SEED_G, about: 'The masses that one seeding may add.' }).optional(),
  }),
  laws: crystallizationLaws,
  initialState: { population: NO_CRYSTALS, seed_g: 0, seed_mol: 0, cake: null },
  operations: [seedCrystals, coolCrystallize, filterCrystals],
  outline: [
    { operation: 'measure', instrument: 'hplc' },
    { operation: 'seed_crystals' },
    { operation: 'cool_crystallize' },
    { operation: 'measure', instrument: 'hplc' },
    { operation: 'filter_crystals' },
  ],
  requires: ['seed_crystals', 'cool_crystallize', 'filter_crystals'],
  delivers: 'filter_crystals',
  ownsPhases: true,
  workflow: [
    ['reacted'],
    ['process_measurement'],
    ['seed_crystals'],
    ['cool_crystallize'],
    ['process_measurement'],
    ['filter_crystals'],
  ],
  channels: CRYSTAL_CHANNELS,
  scores: [
    {
      family: 'crystallization',
      rank: 1,
      chosenBy: CRYSTAL_CHANNELS.map(({ name }) => name),
      weights: {
        reaction_score: 0.25,
        crystal_yield: 0.25,
        crystal_purity: 0.2,
        crystal_size: 0.1,
        crystal_csd_quality: 0.2,
        crystal_fines_fraction: -0.1,
      },
    },
  ],
  invariants: [populationBalance],
  equilibrate: redissolve,
  display: displayCrystals,

  narrows: ({ temperature_range_K, seed_mass_range_g }) => ({
    'cool_crystallize.target_temperature_K': temperature_range_K,
    'seed_crystals.seed_mass_g': seed_mass_range_g,
  }),
  minimum: () => ({ actions: 6, time_s: 2, measurements: 2 }),
  idleLaws: (_stage, { card }) =>
    card.operations.some(({ name }) => name === 'add_phase') ? [] : ['solubility_mol_L.brine'],
  afterSample: (state, kept) => ({
    ...state,
    seed_mol: state.seed_mol * kept,
    population: { ...state.population, moments: state.population.moments.map((moment) => moment * kept) },
  }),
};
