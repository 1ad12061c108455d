import { ok, type Result } from '../../../contract/result.ts';
import { bottleField, poured } from '../../model/bottles.ts';
import { lookingAt } from '../../model/context.ts';
import { setAside } from '../../model/handling.ts';
import { layerAt } from '../../model/layers/layer.ts';
import { cutOf, liquidsOf, phaseOf, splitEvents, updated } from '../../model/layers/state.ts';
import { type Effect, numberField, type Operation, operationsOf, type Precondition } from '../../model/operation.ts';
import { withLiquid } from '../../model/paper-shelf.ts';
import { OPEN_BATCH } from '../../model/preconditions.ts';
import { scaled } from '../../model/stream.ts';
import { SOLVENTS } from '../../model/substances.ts';
import { passTime } from '../../model/time.ts';
import { CAPACITY_L, type Vessel, vesselWith, volumeIn } from '../../model/vessel.ts';
import { changed, type Funnel, keep, type SeparationContext, withLag } from './funnel.ts';
import * as steps from './steps.ts';
import { concentrated, overDryingAgent } from './workup.ts';

const operation = operationsOf<SeparationContext>();
const { COSTS } = steps;

type Step = Operation<SeparationContext>;

/** Lets time pass with the layers mixed or left still. A layer that was drawn may part again. */
function inMotion(start: SeparationContext, motion: Funnel['motion'], duration_s: number): Result<SeparationContext> {
  const { vessel } = updated(phaseOf(start), { drawn: false });
  const passed = passTime(changed(lookingAt(start, vessel), { motion }), duration_s);
  if (!passed.ok) return passed;
  const { context } = passed.value;
  return ok(changed(context, { motion: 'stirred', settled_L: motion === 'still' ? context.vessel.nominal_L : null }));
}

/** `filled` has had the wash poured in. */
function washed(start: SeparationContext, filled: Vessel, volume_L: number): Effect {
  const settled_L = start.state.settled_L === null ? null : filled.nominal_L;
  const brimming = changed(lookingAt(start, vesselWith(filled, { peak_L: volumeIn(filled) })), { settled_L });
  const context = lookingAt(start, withLag(brimming, null));
  const phase = phaseOf(context);
  const [layers, layer] = [liquidsOf(phase), phase.state.kept ?? 'organic'];
  const vessel = layers.split ? keep(context, layer, layers[layer]) : context.vessel;
  return { vessel, cost: COSTS.wash(volume_L), events: splitEvents(phase) };
}

function workup(preconditions: readonly Precondition[], wash: Step): Step[] {
  return [
    operation({
      ...steps.MIX,
      preconditions,
      apply(context, { duration_s, stirring_speed_rpm }) {
        const vessel = vesselWith(context.vessel, { stirring_rpm: stirring_speed_rpm });
        const end = inMotion(lookingAt(context, vessel), 'mixed', duration_s);
        if (!end.ok) return end;
        return ok({ vessel: end.value.vessel, cost: COSTS.mix(duration_s), events: splitEvents(phaseOf(end.value)) });
      },
    }),
    operation({
      ...steps.SETTLE,
      preconditions,
      apply(context, { duration_s }) {
        const end = inMotion(context, 'still', duration_s);
        return end.ok ? ok({ vessel: end.value.vessel, cost: COSTS.settle(duration_s) }) : end;
      },
    }),
    operation({
      ...steps.SEPARATE_PHASE,
      preconditions: [...preconditions, steps.settledWhen(({ state }) => (state as Funnel).settled_L !== null)],
      apply(context, { target_phase }) {
        const [phase, layer] = [phaseOf(context), layerAt(target_phase)];
        const vessel = keep(context, layer, cutOf(phase, layer));
        return ok({ vessel, cost: COSTS.separate_phase, events: splitEvents(phase) });
      },
    }),
    wash,
    operation({
      ...steps.DRY,
      preconditions,
      apply(context) {
        const passed = passTime(overDryingAgent(context), steps.DRYING_S);
        return passed.ok ? ok({ vessel: passed.value.context.vessel, cost: COSTS.dry }) : passed;
      },
    }),
    operation({
      ...steps.CONCENTRATE,
      preconditions,
      apply(context, { duration_s }) {
        const vessel = concentrated(context, duration_s);
        return vessel.ok ? ok({ vessel: vessel.value, cost: COSTS.concentrate(duration_s) }) : vessel;
      },
    }),
    operation({
      ...steps.TRANSFER,
      preconditions,
      apply: ({ vessel }, { transfer_fraction }) =>
        ok({
          vessel: setAside(vessel, 'left_behind', scaled(vessel.batch, 1 - transfer_fraction)),
          cost: COSTS.transfer,
        }),
    }),
  ];
}

const addExtractant = operation({
  ...steps.ADD_EXTRACTANT,
  preconditions: steps.WORKUP,
  apply(context, { extractant, volume_L }) {
    const vessel = withLiquid(context, SOLVENTS[extractant], volume_L);
    return ok({ vessel, cost: COSTS.add_extractant(volume_L), events: splitEvents(phaseOf({ ...context, vessel })) });
  },
});

const brineWash = operation({
  ...steps.WASH,
  preconditions: steps.WORKUP,
  apply: (context, { wash_volume_L }) =>
    ok(washed(context, withLiquid(context, 'brine', wash_volume_L), wash_volume_L)),
});

export const PAPERS_WORKUP = [addExtractant, ...workup(steps.WORKUP, brineWash)];

export function workupFrom(bottles: readonly string[]): Step[] {
  const { min, typical } = steps.WASH.fields.wash_volume_L;
  const wash = operation({
    ...steps.WASH,
    summary:
      'Shake the batch with liquid from a bottle to equilibrium, and set the other layer aside with a clean cut.',
    fields: { bottle: bottleField(bottles), wash_volume_L: numberField('L', min, CAPACITY_L, typical) },
    preconditions: OPEN_BATCH,
    apply(context, { bottle, wash_volume_L }) {
      const filled = poured(context, bottle, wash_volume_L);
      return filled.ok ? ok(washed(context, filled.value, wash_volume_L)) : filled;
    },
  });
  return workup(OPEN_BATCH, wash);
}
