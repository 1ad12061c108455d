import { ok, type Result } from '../../../../contract/result.ts';
import { REFERENCE_RPM, type ThermalLaws, type ThermalParameters } from '../../../components/thermal/laws.ts';
import { type Context, withState } from '../../../model/context.ts';
import {
  durationField,
  type Effect,
  hours,
  numberField,
  operationsOf,
  STIRRING_ALIASES,
  STIRRING_FIELD,
  TEMPERATURE_ALIASES,
} from '../../../model/operation.ts';
import { OPEN_BATCH } from '../../../model/preconditions.ts';
import { pow } from '../../../numerics/math.ts';
import { exchanging } from '../time.ts';

/** The last `heat` or `wait`, if there was one. */
export type ThermalState = {
  /** Where the jacket ended; `null` if it was off. */
  readonly jacket_K: number | null;
  readonly peak_K: number;
  readonly ended_s: number;
} | null;

export type ThermalContext = Context<ThermalParameters, ThermalLaws, ThermalState>;

interface Hold {
  readonly duration_s: number;
  readonly stirring_speed_rpm: number;
  /** Omitted: the jacket is off. */
  readonly target_temperature_K?: number;
}

function hold(context: ThermalContext, args: Hold, costPerHour: number): Result<Effect> {
  const { laws } = context;
  const { duration_s, stirring_speed_rpm: stirring_rpm, target_temperature_K: set_K } = args;
  const UA_W_K = laws.UA_W_K * pow(stirring_rpm / REFERENCE_RPM, laws.stirring_exponent);
  const jacket = set_K === undefined ? null : { set_K, tau_s: laws.jacket_tau_s, UA_W_K };
  const passed = exchanging(context, duration_s, { stirring_rpm, UA_loss_W_K: laws.UA_loss_W_K, jacket });
  if (!passed.ok) return passed;
  const { vessel, peak_K, jacket_K } = passed.value;
  const state = { jacket_K: jacket && jacket_K, peak_K, ended_s: vessel.time_s };
  return ok({ vessel: withState(context, vessel, state), cost: costPerHour * hours(duration_s), peak_K });
}

const operation = operationsOf<ThermalContext>();

export const heat = operation({
  name: 'heat',
  index: 3,
  summary: 'Hold the jacket at a set point, which may be below the batch, and stir. The batch follows with a lag.',
  fields: {
    target_temperature_K: numberField('K', 250, 470, 365),
    duration_s: durationField(1800),
    stirring_speed_rpm: STIRRING_FIELD,
  },
  aliases: { ...TEMPERATURE_ALIASES, ...STIRRING_ALIASES },
  preconditions: OPEN_BATCH,
  provides: ['reacted', 'thermal_step'],
  apply: (context, args) => hold(context, args, 0.03),
});

export const wait = operation({
  name: 'wait',
  index: 4,
  summary: 'Stir with the jacket off. The batch keeps its own heat of reaction and cools slowly to the room.',
  fields: { duration_s: durationField(600), stirring_speed_rpm: STIRRING_FIELD },
  aliases: STIRRING_ALIASES,
  preconditions: OPEN_BATCH,
  provides: ['reacted', 'thermal_step'],
  apply: (context, args) => hold(context, args, 0.01),
});
