import { ok } from '../../../contract/result.ts';
import { bottleAt, bottleField, portionOf, poured, weighedIn } from '../../model/bottles.ts';
import type { Context } from '../../model/context.ts';
import { BOTTLE_COST_PER_L, BOTTLE_STOCK } from '../../model/line-operations.ts';
import { amountField, type Operation, operationsOf } from '../../model/operation.ts';
import { notTerminated } from '../../model/preconditions.ts';
import { CAPACITY_L, vesselWith } from '../../model/vessel.ts';

const operation = operationsOf<Context>();

/** A gram counts as a millilitre wherever no law may enter. */
const NOMINAL_L_G = 1e-3;

export function chargingFrom(bottles: readonly string[]): Operation[] {
  const charging = { preconditions: [notTerminated], provides: ['liquid', 'material'] };
  const pour = operation({
    ...charging,
    name: 'pour',
    summary: 'Pour a volume from a bottle, at room temperature.',
    fields: { bottle: bottleField(bottles), volume_L: amountField('L', CAPACITY_L, 0.02) },
    sized: ['volume_L'],
    stock: { name: BOTTLE_STOCK, field: 'volume_L' },
    apply(context, { bottle, volume_L }) {
      const vessel = poured(context, bottle, volume_L);
      return vessel.ok ? ok({ vessel: vessel.value, cost: BOTTLE_COST_PER_L * volume_L }) : vessel;
    },
  });
  const weigh = operation({
    ...charging,
    name: 'weigh',
    summary: 'Weigh out a mass from a bottle, at room temperature.',
    fields: { bottle: bottleField(bottles), mass_g: amountField('g', CAPACITY_L / NOMINAL_L_G, 1) },
    sized: ['mass_g'],
    stock: { name: 'weighed_g', field: 'mass_g' },
    apply(context, { bottle, mass_g }) {
      const vessel = weighedIn(context, portionOf(bottleAt(context, bottle), mass_g));
      const nominal_L = NOMINAL_L_G * mass_g;
      return ok({
        vessel: vesselWith(vessel, { nominal_L: vessel.nominal_L + nominal_L }),
        cost: BOTTLE_COST_PER_L * nominal_L,
      });
    },
  });
  return [pour, weigh];
}
