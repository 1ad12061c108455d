import { ok, type Result } from '../../../contract/result.ts';
import { ratesIn } from '../../model/chemistry.ts';
import { withState } from '../../model/context.ts';
import {
  durationField,
  type Effect,
  hours,
  numberField,
  operationsOf,
  STIRRING_ALIASES,
  STIRRING_FIELD,
  TEMPERATURE_ALIASES,
} from '../../model/operation.ts';
import { OPEN_BATCH } from '../../model/preconditions.ts';
import { volumeOf } from '../../model/stream.ts';
import { AMBIENT_K, heatCapacity, TRACE, withHeat } from '../../model/vessel.ts';
import { pow } from '../../numerics/math.ts';
import { type BatchObserver, type JacketedBatch, jacketedBatch, jacketTemperature } from './jacketed-batch.ts';
import { REFERENCE_RPM, type ThermalContext } from './laws.ts';

interface Hold {
  readonly duration_s: number;
  readonly stirring_speed_rpm: number;
  /** Omitted: the jacket is off. */
  readonly target_temperature_K?: number;
}

function batchOf(context: ThermalContext, { stirring_speed_rpm, target_temperature_K }: Hold): JacketedBatch {
  const { vessel, laws } = context;
  const V_L = volumeOf(vessel.batch);
  const rates = V_L > TRACE ? ratesIn(context, { stirring_rpm: stirring_speed_rpm }) : undefined;
  const stirred_W_K = laws.UA_W_K * pow(stirring_speed_rpm / REFERENCE_RPM, laws.stirring_exponent);
  return {
    rates,
    c0_mol_L: rates ? vessel.batch.mol.map((n) => n / V_L) : [],
    V_L,
    heat_capacity_J_K: heatCapacity(vessel),
    T0_K: vessel.temperature_K,
    jacket_T0_K: vessel.temperature_K,
    jacket_set_K: target_temperature_K ?? vessel.temperature_K,
    jacket_tau_s: laws.jacket_tau_s,
    UA_W_K: target_temperature_K === undefined ? 0 : stirred_W_K,
    UA_loss_W_K: laws.UA_loss_W_K,
    ambient_K: AMBIENT_K,
  };
}

function hold(context: ThermalContext, args: Hold, costPerHour: number): Result<Effect> {
  const { vessel, trace } = context;
  const batch = batchOf(context, args);
  const jacketOn = args.target_temperature_K !== undefined;
  const amounts = (c_mol_L: ArrayLike<number>): readonly number[] =>
    batch.rates ? vessel.batch.mol.map((_, i) => c_mol_L[i] * batch.V_L) : vessel.batch.mol;
  const observer: BatchObserver = (time_s, temperature_K, c_mol_L) =>
    trace?.({
      time_s,
      temperature_K,
      mol: amounts(c_mol_L).map((n, i) => n + vessel.solid.mol[i]),
      ...(jacketOn && { extra: { 'Jacket (K)': jacketTemperature(batch, time_s) } }),
    });
  const solved = jacketedBatch(batch, args.duration_s, trace && observer);
  if (!solved.ok) return solved;

  const { c_mol_L, T_K, T_max_K: peak_K, Q_reaction_J, Q_jacket_J, Q_loss_J } = solved.value;
  const time_s = vessel.time_s + args.duration_s;
  const held = withHeat(
    { ...vessel, batch: { ...vessel.batch, mol: amounts(c_mol_L) }, temperature_K: T_K, time_s },
    { reaction_J: Q_reaction_J, jacket_J: Q_jacket_J, ambient_J: -Q_loss_J },
  );
  const state = { jacket_K: jacketOn ? jacketTemperature(batch, args.duration_s) : null, peak_K, ended_s: time_s };
  return ok({ vessel: withState(context, held, state), cost: costPerHour * hours(args.duration_s), peak_K });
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
