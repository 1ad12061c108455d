import { ok } from '../../../contract/result.ts';
import { lookingAt, withState } from '../../model/context.ts';
import { setAside } from '../../model/handling.ts';
import {
  durationField,
  hours,
  numberField,
  type Operation,
  operationsOf,
  TEMPERATURE_ALIASES,
} from '../../model/operation.ts';
import { after, hasVolume, notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import { plus, scaled } from '../../model/stream.ts';
import { type Vessel, vesselWith } from '../../model/vessel.ts';
import { effectiveStages } from './column.ts';
import { clearReceivers, takeFront } from './fractions.ts';
import type { StillContext } from './laws.ts';
import { runEvaporator, runStill } from './pot.ts';
import type { Grading } from './quality.ts';

const operation = operationsOf<StillContext>();

export function withCutRecorded(context: StillContext, vessel: Vessel, grade: Grading): Vessel {
  return withState(context, vessel, { ...context.state, cut: grade(context, vessel, vessel.batch) });
}

export const EVAPORATE = {
  name: 'evaporate',
  index: 19,
  summary: 'Sweep vapour off the warm batch into a cold trap, without boiling it. All that is volatile goes with it.',
  fields: { target_temperature_K: numberField('K', 298.15, 390, 330), duration_s: durationField(600) },
  aliases: TEMPERATURE_ALIASES,
  preconditions: [hasVolume, notTerminated],
  provides: ['evaporation'],
};

function evaporate(grade: Grading, longest_s: number): Operation<StillContext> {
  return operation({
    ...EVAPORATE,
    fields: { ...EVAPORATE.fields, duration_s: { ...EVAPORATE.fields.duration_s, max: longest_s } },
    apply(start, { target_temperature_K, duration_s }) {
      const run = runEvaporator(start, target_temperature_K, duration_s);
      if (!run.ok) return run;
      const { context } = run.value;
      const vessel = context.state.cut ? withCutRecorded(context, context.vessel, grade) : context.vessel;
      return ok({ vessel, cost: 0.04 * hours(duration_s) });
    },
  });
}

export const DISTILL = {
  name: 'distill',
  index: 20,
  summary: 'Boil the batch through a column into a row of receivers. More reflux gives a purer but smaller distillate.',
  fields: {
    target_temperature_K: numberField('K', 298.15, 430, 380),
    duration_s: durationField(1800),
    reflux_ratio: numberField('', 0, 10, 2),
  },
  aliases: TEMPERATURE_ALIASES,
  preconditions: OPEN_BATCH,
  provides: ['thermal_step', 'evaporation'],
};

function distill(longest_s: number): Operation<StillContext> {
  return operation({
    ...DISTILL,
    fields: { ...DISTILL.fields, duration_s: { ...DISTILL.fields.duration_s, max: longest_s } },
    provides: [...DISTILL.provides, 'reacted'],
    apply(start, { target_temperature_K: jacket_K, duration_s, reflux_ratio }) {
      const ready = start.state.cut ? lookingAt(start, clearReceivers(start.vessel)) : start;
      const passed = runStill(ready, { jacket_K, duration_s, reflux_ratio });
      if (!passed.ok) return passed;
      const { context, boiled_s } = passed.value;
      const duty_J = context.vessel.heat.jacket_J - start.vessel.heat.jacket_J;
      const stages = effectiveStages({ ...start.laws, reflux_ratio });
      return ok({
        vessel: withState(context, context.vessel, { run: { boiled_s, duty_J, stages }, cut: null }),
        cost: 0.045 + hours(duration_s) * (0.065 + 0.012 * reflux_ratio),
        events: boiled_s === 0 ? ['below_bubble_point'] : [],
      });
    },
  });
}

export const COLLECT_FRACTION = {
  name: 'collect_fraction',
  index: 21,
  summary: 'Keep this share of the distillate, earliest receivers first, as the batch. The heel is set aside.',
  fields: { transfer_fraction: numberField('', 0.0001, 1, 0.8) },
  preconditions: [
    ...OPEN_BATCH,
    after('collect_fraction_requires_distillation', ['distill'], 'There is no distillate. Run distill first.'),
  ],
};

/** What crystallized in the pot goes with the heel. */
function emptied(vessel: Vessel): Vessel {
  const heel = plus(vessel.batch, vessel.solid);
  return setAside(vesselWith(vessel, { batch: heel, solid: scaled(vessel.solid, 0) }), 'heel', heel);
}

function collectFraction(grade: Grading): Operation<StillContext> {
  return operation({
    ...COLLECT_FRACTION,
    apply(context, { transfer_fraction }) {
      const cut = takeFront(context.state.cut ? context.vessel : emptied(context.vessel), transfer_fraction);
      return ok({ vessel: withCutRecorded(context, cut, grade), cost: 0.018 });
    },
  });
}

export function stillOperations(grade: Grading, longest_s: number): Operation<StillContext>[] {
  return [evaporate(grade, longest_s), distill(longest_s), collectFraction(grade)];
}
