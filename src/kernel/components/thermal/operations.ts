import { ok } from '../../../contract/result.ts';
import { lookingAt, withState } from '../../model/context.ts';
import {
  durationField,
  hours,
  numberField,
  type Operation,
  operationsOf,
  STIRRING_ALIASES,
  STIRRING_FIELD,
  TEMPERATURE_ALIASES,
} from '../../model/operation.ts';
import { notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import { passTime } from '../../model/time.ts';
import { vesselWith } from '../../model/vessel.ts';
import { withSetPoint } from './jacket.ts';
import type { JacketContext } from './laws.ts';

const operation = operationsOf<JacketContext>();

const SET_POINT = numberField('K', 250, 470, 365);
const SWITCHING_COST = 0.005;

export function heatUpTo(longest_s: number): Operation<JacketContext> {
  return operation({
    name: 'heat',
    index: 3,
    summary: 'Hold the jacket at a set point, which may be below the batch, and stir. The jacket is then off.',
    fields: {
      target_temperature_K: SET_POINT,
      duration_s: { ...durationField(1800), max: longest_s },
      stirring_speed_rpm: { ...STIRRING_FIELD, optional: true },
    },
    aliases: { ...TEMPERATURE_ALIASES, ...STIRRING_ALIASES },
    preconditions: OPEN_BATCH,
    provides: ['reacted', 'thermal_step'],
    apply(context, { target_temperature_K, duration_s, stirring_speed_rpm = context.vessel.stirring_rpm }) {
      const switchedOn = vesselWith(withSetPoint(context, target_temperature_K), { stirring_rpm: stirring_speed_rpm });
      const passed = passTime(lookingAt(context, switchedOn), duration_s);
      if (!passed.ok) return passed;
      return ok({ vessel: withState(context, passed.value.context.vessel, null), cost: 0.03 * hours(duration_s) });
    },
  });
}

export const setJacket = operation({
  name: 'set_jacket',
  summary: 'Hold the jacket at a set point whenever time passes, until it is switched off.',
  fields: { target_temperature_K: SET_POINT },
  aliases: TEMPERATURE_ALIASES,
  preconditions: [notTerminated],
  apply: (context, args) => ok({ vessel: withSetPoint(context, args.target_temperature_K), cost: SWITCHING_COST }),
});

export const jacketOff = operation({
  name: 'jacket_off',
  summary: 'Switch the jacket off. The batch keeps its own heat and cools slowly to the room.',
  fields: {},
  preconditions: [notTerminated],
  apply: (context) => ok({ vessel: withState(context, context.vessel, null), cost: 0 }),
});
