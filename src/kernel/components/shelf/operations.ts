import type { ChoiceField } from '../../../contract/action.ts';
import { fail, ok, type Result } from '../../../contract/result.ts';
import { type Bottle, type Context, contextOf, type Surroundings } from '../../model/context.ts';
import { charge } from '../../model/handling.ts';
import { BOTTLE_COST_PER_L, BOTTLE_STOCK } from '../../model/line-operations.ts';
import { amountField, type Operation, operationsOf } from '../../model/operation.ts';
import { notTerminated } from '../../model/preconditions.ts';
import { type Stream, soluteStream } from '../../model/stream.ts';
import { CAPACITY_L, type Vessel } from '../../model/vessel.ts';

const operation = operationsOf<Context>();

/** A gram counts as a millilitre wherever no law may enter. */
const NOMINAL_L_G = 1e-3;

/** Its choices are in the order of `world.bottles`. */
export function bottleField(bottles: readonly string[]): ChoiceField {
  return { type: 'choice', choices: bottles.map((label, index) => ({ index, label })) };
}

function bottleAt({ world }: Surroundings, index: number): Bottle {
  return [...world.bottles.values()][index];
}

function portionOf({ mol_g }: Bottle, mass_g: number): Stream {
  return soluteStream(mol_g.map((n) => n * mass_g));
}

/** A solid is a solid, whether it was measured by mass or by volume. */
function weighedIn(around: Surroundings, portion: Stream): Vessel {
  for (const stage of around.world.stages) {
    const vessel = stage.kind.weighIn?.(contextOf(stage, around), portion);
    if (vessel) return vessel;
  }
  return charge(around.vessel, portion);
}

/** The vessel with a volume from the bottle that a `bottleField` names. */
export function poured(around: Surroundings, index: number, volume_L: number): Result<Vessel> {
  const bottle = bottleAt(around, index);
  if (bottle.g_L === null) return fail('What this bottle holds cannot be measured by volume. Weigh it.', 'no_density');
  const vessel = weighedIn(around, portionOf(bottle, bottle.g_L * volume_L));
  return ok({ ...vessel, nominal_L: around.vessel.nominal_L + volume_L });
}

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
        vessel: { ...vessel, nominal_L: vessel.nominal_L + nominal_L },
        cost: BOTTLE_COST_PER_L * nominal_L,
      });
    },
  });
  return [pour, weigh];
}
