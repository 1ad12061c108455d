// The steps of a work-up as every edition declares and prices them.

import { LAYER_FIELD } from '../../model/layers/layer.ts';
import {
  amountField,
  durationField,
  hours,
  numberField,
  type Precondition,
  STIRRING_ALIASES,
  STIRRING_FIELD,
} from '../../model/operation.ts';
import { after, OPEN_BATCH } from '../../model/preconditions.ts';
import { materialField, SOLVENTS } from '../../model/substances.ts';

export const DRYING_S = 300;
/** Concentrating stops at an oil of this volume, never at dryness. */
export const HEEL_L = 0.001;

/** What each step asks for on the paper's shelf. */
export const WORKUP: readonly Precondition[] = [
  ...OPEN_BATCH,
  after('has_phase_system', ['add_phase'], 'There is no second phase to work with. Use add_phase first.'),
];

export function settledWhen(holds: Precondition['holds']): Precondition {
  const reason = 'The layers have not settled since they were last mixed or added to. Use settle first.';
  return { name: 'phase_settled', reason, needs: ['settle'], holds };
}

export const ADD_EXTRACTANT = {
  name: 'add_extractant',
  index: 8,
  summary: 'Pour in the solvent that is to take up the product. The first choice holds for the experiment.',
  fields: { extractant: materialField(SOLVENTS, { organic: 'toluene' }), volume_L: amountField('L', 0.06, 0.019) },
  aliases: { solvent: 'extractant' },
  locks: ['extractant'],
  sized: ['volume_L'],
  stock: { name: 'extractant_L', field: 'volume_L' },
};

export const MIX = {
  name: 'mix',
  index: 9,
  summary: 'Stir the layers together. Faster stirring moves solutes sooner, but leaves droplets that settle slowly.',
  fields: { duration_s: durationField(300), stirring_speed_rpm: STIRRING_FIELD },
  aliases: STIRRING_ALIASES,
};

export const SETTLE = {
  name: 'settle',
  index: 10,
  summary: 'Let the layers stand, so that aqueous droplets fall out of the organic layer.',
  fields: { duration_s: durationField(600) },
};

export const SEPARATE_PHASE = {
  name: 'separate_phase',
  index: 11,
  summary: 'Keep one layer and set the other aside. If that layer has not formed, nothing is kept.',
  fields: { target_phase: LAYER_FIELD },
  aliases: { phase: 'target_phase' },
};

export const WASH = {
  name: 'wash',
  index: 12,
  summary: 'Shake the batch with fresh brine to equilibrium, and set the brine aside with a clean cut.',
  fields: { wash_volume_L: numberField('L', 1e-6, 0.04, 0.008) },
  aliases: { volume_L: 'wash_volume_L' },
  sized: ['wash_volume_L'],
  stock: { name: 'wash_solvent_L', field: 'wash_volume_L' },
};

export const DRY = {
  name: 'dry',
  index: 13,
  summary: 'Stand the batch over a drying agent, which takes up water and a little of everything else.',
  fields: {},
  demand: () => ({ time_s: DRYING_S }),
};

export const CONCENTRATE = {
  name: 'concentrate',
  index: 14,
  summary: 'Sweep solvent vapour into a cold trap until about 1 mL is left. What is not volatile stays behind.',
  fields: { duration_s: durationField(600) },
  provides: ['evaporation'],
};

export const TRANSFER = {
  name: 'transfer',
  index: 15,
  summary: 'Carry this share of the batch on, and leave the rest on the bench.',
  fields: { transfer_fraction: numberField('', 1e-4, 1, 0.98) },
};

export const COSTS = {
  add_extractant: (volume_L: number) => 0.025 + 0.8 * volume_L,
  mix: (duration_s: number) => 0.01 + 0.015 * hours(duration_s),
  settle: (duration_s: number) => 0.006 * hours(duration_s),
  separate_phase: 0.025,
  wash: (volume_L: number) => 0.02 + 0.25 * volume_L,
  dry: 0.018,
  concentrate: (duration_s: number) => 0.035 * hours(duration_s),
  transfer: 0.01,
};
