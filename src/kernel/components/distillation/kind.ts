import type { ComponentKind } from '../../model/kind.ts';
import { solventLoss } from '../../model/vapour.ts';
import { display } from './display.ts';
import { productQuality } from './fractions.ts';
import { type Laws, laws, type Parameters, parameters, type State } from './laws.ts';
import { collectFraction, distill, evaporate } from './operations.ts';

export const distillation: ComponentKind<Parameters, Laws, State> = {
  name: 'distillation',
  label: 'Distillation',
  summary: 'An evaporator, and a batch still whose column and reflux split the batch by volatility into fractions.',
  inputs: [
    { name: 'material', accepts: ['material'], required: true },
    { name: 'heat', accepts: ['heat'], required: true },
  ],
  output: 'material',
  parameters,
  laws,
  initialState: { run: null, cut: null },
  operations: [evaporate, distill, collectFraction],
  outline: [{ operation: 'distill' }, { operation: 'collect_fraction' }],
  requires: ['distill', 'collect_fraction'],
  delivers: 'collect_fraction',
  ownsPhases: true,
  workflow: [['distill'], ['collect_fraction']],
  channels: [
    {
      name: 'distillate_purity',
      meaning: 'The product’s share of the solutes in the distillate, or in the cut once one is collected.',
      noise: { hplc: 0.014, gc: 0.02, final_assay: 0.01 },
      read: (context) => productQuality(context).purity,
    },
    {
      name: 'distillate_recovery',
      meaning: 'The share of all the product that is in the distillate, or in the cut once one is collected.',
      noise: { final_assay: 0.012 },
      read: (context) => productQuality(context).recovery,
    },
    {
      name: 'solvent_loss',
      meaning: 'The share of the charged liquid that has been lost as vapour.',
      noise: { final_assay: 0.012 },
      read: ({ vessel }) => solventLoss(vessel),
    },
  ],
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
  display,
};
