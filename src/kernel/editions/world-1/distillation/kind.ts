import { stillDisplay } from '../../../components/distillation/display.ts';
import { bareStill, type Still, stillChannels } from '../../../components/distillation/kind.ts';
import { load } from './batch.ts';
import { collectFraction, distill, evaporate, qualityOf } from './operations.ts';
import { boilingPointOf } from './pot.ts';

export const distillation: Still = {
  ...bareStill,
  inputs: bareStill.inputs.map((port) => ({ ...port, required: true })),
  operations: [evaporate, distill, collectFraction],
  channels: stillChannels(qualityOf, 'The product’s share of the solutes'),
  display(context) {
    const { contents, charge } = load(context, context.vessel);
    const bubble_K = boilingPointOf(contents, charge.mol);
    return stillDisplay(context, qualityOf, {
      bubble_K: Number.isFinite(bubble_K) ? bubble_K : undefined,
      title: 'Solutes in the receivers',
      drawn: (i) => Object.hasOwn(context.laws.volatility, context.world.species[i].id),
    });
  },
};
