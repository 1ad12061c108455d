import { isWired } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import type { OutlineStep } from '../../model/operation.ts';
import { checkSolubilities, idleLaws, withPaperSolubilities } from './check.ts';
import { crystalsOf, display } from './harvest.ts';
import {
  type CrystallizationLaws,
  type CrystallizationParameters,
  crystallizationLaws,
  PAPER_BOUNDS,
  parametersWithin,
  SHELF_BOUNDS,
} from './laws.ts';
import { FILTRATE, operationsWithin } from './operations.ts';
import { crystallizing } from './process.ts';
import { RAMP_LIMITS } from './ramp.ts';
import { crystalChannels } from './readings.ts';
import { settled, weighIn } from './slurry.ts';
import { type CrystallizationState, EMPTY, merged, portion } from './state.ts';

const OUTLINE: readonly OutlineStep[] = [
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'seed_crystals' },
  { operation: 'cool_crystallize' },
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'filter_crystals' },
];

const channels = crystalChannels(crystalsOf);

/** What the kind is in every edition. */
export const crystallizer = {
  name: 'crystallization',
  label: 'Crystallization',
  lawFamilies: {
    solubility_mol_L: 'constitutive_law',
    dH_solution_J_mol: 'constitutive_law',
    crystal_density_kg_m3: 'constitutive_law',
    growth_order: 'rate_law',
    primary_order: 'rate_law',
    secondary_order: 'rate_law',
    liquor_retained: 'equipment',
  },
  summary: 'Seeds and cools the batch so that the product nucleates and grows, then filters the crystals off.',
  output: 'material',
  parameters: parametersWithin(PAPER_BOUNDS),
  outline: OUTLINE,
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
  scores: [
    {
      family: 'crystallization',
      rank: 1,
      chosenBy: channels.map(({ name }) => name),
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
  narrows: ({ temperature_range_K, seed_mass_range_g }) => ({
    'cool_crystallize.target_temperature_K': temperature_range_K,
    'seed_crystals.seed_mass_g': seed_mass_range_g,
  }),
  minimum: () => ({ actions: 6, time_s: 2, measurements: 2 }),
} satisfies Partial<ComponentKind<CrystallizationParameters>>;

export const crystallization: ComponentKind<CrystallizationParameters, CrystallizationLaws, CrystallizationState> = {
  ...crystallizer,
  summary: 'The product nucleates, grows and dissolves as its solubility changes. Seed it, cool it and filter it off.',
  inputs: [
    { name: 'material', accepts: ['material'], required: false },
    {
      name: 'heat',
      accepts: ['heat'],
      required: false,
      ifFree: { surprise: 'it has no cool_crystallize' },
    },
  ],
  laws: crystallizationLaws,
  initialState: EMPTY,
  operations: operationsWithin(PAPER_BOUNDS),
  channels,
  invariants: RAMP_LIMITS,
  outlets: [{ name: FILTRATE, summary: 'The liquor that filter_crystals has drained.' }],
  complete: (_placement, draft) => withPaperSolubilities(draft),
  onShelf: () => ({
    parameters: parametersWithin(SHELF_BOUNDS),
    operations: operationsWithin(SHELF_BOUNDS),
    complete: undefined,
    minimum: undefined,
  }),
  withholds: (_parameters, links) => (isWired({ links }, 'heat') ? [] : ['cool_crystallize']),
  checkLaws: checkSolubilities,
  idleLaws,
  process: crystallizing,
  equilibrate: settled,
  weighIn,
  afterSample: portion,
  portion,
  merged,
  seeded: ({ seed_mol }) => seed_mol,
  display,
};
