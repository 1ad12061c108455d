import { ok } from '../../../contract/result.ts';
import { withState } from '../../model/context.ts';
import {
  durationField,
  hours,
  numberField,
  type Operation,
  operationsOf,
  TEMPERATURE_ALIASES,
} from '../../model/operation.ts';
import { after, notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import { phrase } from '../../model/words.ts';
import type { FlowContext, FlowRun, Setting } from './laws.ts';
import { pumpFor } from './pumping.ts';

const HOT_SPOT_K = 10;

const operation = operationsOf<FlowContext>();

export const setFlowRate = operation({
  name: 'set_flow_rate',
  index: 22,
  summary: 'Set the pump, and fit a tube long enough to give this residence time.',
  fields: { flow_rate_mL_min: numberField('mL/min', 0.01, 20, 1.5), residence_time_s: numberField('s', 1, 7200, 600) },
  preconditions: [notTerminated],
  apply(context, { flow_rate_mL_min, residence_time_s }) {
    const setting = { flow_mL_min: flow_rate_mL_min, residence_s: residence_time_s };
    return ok({ vessel: withState(context, context.vessel, { ...context.state, setting }), cost: 0.012 });
  },
});

const RUN_FIELDS = { target_temperature_K: numberField('K', 298.15, 430, 380), duration_s: durationField(1800) };

/** What the operation asks for in every edition. */
export const RUN_FLOW: Omit<Operation<FlowContext, typeof RUN_FIELDS>, 'apply'> = {
  name: 'run_flow',
  index: 23,
  summary: 'Pump the batch through the heated tube and a cooler. What the pump does not reach waits for another run.',
  fields: RUN_FIELDS,
  aliases: TEMPERATURE_ALIASES,
  preconditions: [
    ...OPEN_BATCH,
    after('run_flow_requires_flow_setup', ['set_flow_rate'], 'The pump is not set. Use set_flow_rate first.'),
  ],
  provides: ['reacted', 'thermal_step'],
  refuses({ state: { setting } }, { duration_s }) {
    if (!setting || duration_s >= setting.residence_s) return undefined;
    const { residence_s } = setting;
    return phrase('shorter_than_residence', `A run must last at least the residence time of ${residence_s} s.`, {
      residence_s,
    });
  },
};

export function eventsOf(run: FlowRun | null): string[] {
  if (!run) return ['nothing_to_pump'];
  return run.T_max_K > Math.max(run.wall_K, run.inlet_K) + HOT_SPOT_K ? ['hot_spot'] : [];
}

export function runFlowUpTo(longest_s: number): Operation<FlowContext> {
  return operation({
    ...RUN_FLOW,
    fields: { ...RUN_FIELDS, duration_s: { ...RUN_FIELDS.duration_s, max: longest_s } },
    apply(context, { target_temperature_K, duration_s }) {
      const setting = context.state.setting as Setting;
      const pumped = pumpFor(context, setting, target_temperature_K, duration_s);
      if (!pumped.ok) return pumped;
      const { vessel, run } = pumped.value;
      return ok({
        vessel: withState(context, vessel, { setting, run }),
        cost: 0.03 * hours(duration_s),
        events: eventsOf(run),
      });
    },
  });
}
