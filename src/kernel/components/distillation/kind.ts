import type { Channel } from '../../model/channel.ts';
import { asShare } from '../../model/channel.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { LONGEST_STEP_S } from '../../model/operation.ts';
import { solventLoss } from '../../model/vapour.ts';
import { TRACE } from '../../model/vessel.ts';
import { stillDisplay } from './display.ts';
import { distillateOf, receiverNames } from './fractions.ts';
import { type Laws, laws, lawsOnShelf, type Parameters, parameters, type State, type StillContext } from './laws.ts';
import { DISTILL, stillOperations } from './operations.ts';
import { headspaceOf } from './pot.ts';
import { amongSolutes, byMoleFraction, type Grading, productQuality } from './quality.ts';
import { volatilityFaults } from './volatility.ts';

export type Still = ComponentKind<Parameters, Laws, State>;

/** `purity` says what the grading means by it. */
export function stillChannels(grade: Grading, purity: string): Channel<StillContext>[] {
  return [
    {
      name: 'distillate_purity',
      meaning: `${purity} in the distillate, or in the cut once one is collected.`,
      noise: { hplc: 0.014, gc: 0.02, final_assay: 0.01 },
      describes: ['distillate_recovery'],
      read: (context) => productQuality(context, grade).purity,
    },
    {
      name: 'distillate_recovery',
      meaning: 'The share of all the product that is in the distillate, or in the cut once one is collected.',
      noise: { final_assay: 0.012 },
      read: (context) => productQuality(context, grade).recovery,
    },
    {
      name: 'solvent_loss',
      meaning: 'The share of the charged liquid that has been lost as vapour.',
      noise: { final_assay: 0.012 },
      read: ({ vessel }) => solventLoss(vessel),
    },
  ];
}

/** What the kind is in every edition. */
export const bareStill = {
  name: 'distillation',
  label: 'Distillation',
  summary: 'An evaporator, and a batch still whose column and reflux split the batch by volatility into fractions.',
  inputs: [
    { name: 'material', accepts: ['material'], required: false },
    { name: 'heat', accepts: ['heat'], required: true },
  ],
  output: 'material',
  parameters,
  laws,
  lawFamilies: { '*': 'equipment', volatility: 'constitutive_law' },
  initialState: { run: null, cut: null },
  outline: [{ operation: 'distill' }, { operation: 'collect_fraction' }],
  requires: ['distill', 'collect_fraction'],
  delivers: 'collect_fraction',
  ownsPhases: true,
  workflow: [['distill'], ['collect_fraction']],
  scores: [
    {
      family: 'distillation',
      rank: 2,
      chosenBy: ['distillate_purity', 'distillate_recovery'],
      weights: { reaction_score: 0.4, distillate_purity: 0.34, distillate_recovery: 0.22, solvent_loss: -0.1 },
    },
  ],
  narrows: ({ temperature_range_K, reflux_ratio_range }) => ({
    'evaporate.target_temperature_K': temperature_range_K,
    'distill.target_temperature_K': temperature_range_K,
    'distill.reflux_ratio': reflux_ratio_range,
  }),
  // The evaporator stops at 390 K, so a range above that leaves it no temperature.
  withholds: ({ temperature_range_K }) => (temperature_range_K && temperature_range_K[0] > 390 ? ['evaporate'] : []),
  minimum: () => ({ actions: 2, time_s: 2 }),
  idleLaws: (_stage, { card }) => (card.operations.some(({ name }) => name === 'evaporate') ? [] : ['evaporation']),
} satisfies Partial<Still>;

function graded(grade: Grading, purity: string, longest_s: number): Pick<Still, 'operations' | 'channels' | 'display'> {
  return {
    operations: stillOperations(grade, longest_s),
    // A reaction can make more liquid than was charged.
    channels: stillChannels(grade, purity).map(asShare),
    display(context) {
      const { mol } = distillateOf(context.vessel);
      const bubble_K = headspaceOf(context).bubblePoint(context.vessel.batch.mol);
      return stillDisplay(context, grade, { bubble_K, title: 'In the receivers', drawn: (i) => mol[i] > TRACE });
    },
  };
}

export const distillation: Still = {
  ...bareStill,
  ...graded(amongSolutes, 'The product’s share of the solutes', DISTILL.fields.duration_s.max),
  onShelf: () => ({
    laws: lawsOnShelf,
    ...graded(byMoleFraction, 'The mole fraction of the product, or else of the lowest boiler,', LONGEST_STEP_S),
  }),
  usesActivity: true,
  outlets: [
    {
      name: 'distillate',
      summary: 'What distill has boiled into the receivers, and collect_fraction has not taken.',
      source: (context) => receiverNames(context.parameters),
    },
    { name: 'heel', summary: 'What was left in the pot when collect_fraction took the cut.' },
    { name: 'vapour', summary: 'What evaporate has swept into the cold trap.' },
  ],
  checkLaws: (stage, species) => volatilityFaults(stage.laws.volatility, species),
};
