import { fail, ok, type Result } from '../../../contract/result.ts';
import { standFor } from '../../model/chemistry.ts';
import { withState } from '../../model/context.ts';
import { durationField, hours, numberField, operationsOf, TEMPERATURE_ALIASES } from '../../model/operation.ts';
import { after, notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import {
  minus,
  plus,
  type Stream,
  scaled,
  soluteStream,
  solventHeatCapacity,
  solventVolume,
} from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { AMBIENT_K, setAside, TRACE, takeBack, type Vessel, withHeat } from '../../model/vessel.ts';
import { phrase } from '../../model/words.ts';
import { ratio } from '../../numerics/math.ts';
import type { FlowContext, Setting } from './laws.ts';
import { rigFor } from './rig.ts';
import { plugFlow, reynolds } from './tube.ts';

const LAMINAR_RE = 2100;
const HOT_SPOT_K = 10;
const ML_MIN_PER_L_S = 60_000;
/** The side stream that holds what the pump has not reached. */
export const FEED = 'feed';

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

interface Pumped {
  /** With `part` in its batch, not yet reacted. */
  readonly vessel: Vessel;
  readonly part: Stream;
  readonly inlet_K: number;
}

/** The pump finishes the feed that an earlier run left, while the outflow so far stands. Otherwise it draws on the batch. */
function pump(context: FlowContext, pumped_L: number, duration_s: number): Result<Pumped> {
  const { vessel } = context;
  const portion = (feed: Stream): Stream => scaled(feed, Math.min(1, ratio(pumped_L, solventVolume(feed))));
  const waiting: Stream | undefined = vessel.bench[FEED];
  if (waiting && solventVolume(waiting) > TRACE) {
    const stood = standFor(context, duration_s);
    const part = portion(waiting);
    return stood.ok ? ok({ vessel: takeBack(stood.value, FEED, part), part, inlet_K: AMBIENT_K }) : stood;
  }
  const part = portion(vessel.batch);
  const rest = setAside({ ...vessel, time_s: vessel.time_s + duration_s }, FEED, minus(vessel.batch, part));
  return ok({ vessel: rest, part, inlet_K: vessel.temperature_K });
}

/** The outflow is steady until the feed runs out, so amounts move along straight lines. */
function traceRun({ trace, vessel: before }: FlowContext, end: Vessel, pumping_s: number, tube_K: number): void {
  const point = (time_s: number, vessel: Vessel): void =>
    trace?.({
      time_s,
      temperature_K: vessel.temperature_K,
      mol: plus(vessel.batch, vessel.solid).mol,
      extra: { 'Hottest point of the tube (K)': tube_K },
    });
  point(0, before);
  point(pumping_s, end);
  if (pumping_s < end.time_s - before.time_s) point(end.time_s - before.time_s, end);
}

export const runFlow = operation({
  name: 'run_flow',
  index: 23,
  summary: 'Pump the batch through the heated tube and a cooler. What the pump does not reach waits for another run.',
  fields: { target_temperature_K: numberField('K', 298.15, 430, 380), duration_s: durationField(1800) },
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
  apply(context, { target_temperature_K: wall_K, duration_s }) {
    const { laws, world } = context;
    const setting = context.state.setting as Setting;
    const flow_L_s = setting.flow_mL_min / ML_MIN_PER_L_S;
    const cost = 0.03 * hours(duration_s);
    if (solventVolume(context.vessel.batch) <= 0) {
      const idle = standFor(context, duration_s);
      return idle.ok
        ? ok({ vessel: withState(context, idle.value, { setting, run: null }), cost, events: ['nothing_to_pump'] })
        : idle;
    }
    const pumped = pump(context, flow_L_s * duration_s, duration_s);
    if (!pumped.ok) return pumped;
    const { vessel, part, inlet_K } = pumped.value;
    const processed_L = solventVolume(part);
    const conditions = { ...setting, c0_mol_L: part.mol.map((n) => n / processed_L), inlet_K, wall_K };
    const { tube, rates } = rigFor(context, part, conditions);
    const solved = plugFlow(tube, rates);
    if (!solved.ok) return solved;
    const { c_mol_L, T_K, T_max_K, dP_Pa, Q_wall_W, Q_reaction_W } = solved.value;
    const Re = reynolds(tube, T_max_K);
    if (Re >= LAMINAR_RE)
      return fail(
        'The flow in the tube is no longer laminar. Lower the flow rate or the temperature.',
        'turbulent_flow',
      );
    if (dP_Pa > laws.pressure_drop_max_Pa) {
      return fail(
        'The pressure drop is too much for the pump. Lower the flow rate or the residence time.',
        'pressure_drop',
      );
    }
    const pumping_s = processed_L / flow_L_s;
    const made = soluteStream(c_mol_L.map((c, i) => (c - conditions.c0_mol_L[i]) * processed_L));
    const cooler_J = solventHeatCapacity(part) * (T_K - inlet_K);
    const heat = { reaction_J: Q_reaction_W * pumping_s, jacket_J: Q_wall_W * pumping_s - cooler_J };
    const reacted = withHeat({ ...vessel, batch: plus(vessel.batch, made) }, heat);
    const reactantIn = (mol: readonly number[]): number => molOfRoles(world.species, mol, 'reactant');
    const conversion = ratio(-reactantIn(made.mol), reactantIn(part.mol));
    const run = { ...conditions, ended_s: vessel.time_s, processed_L, conversion, T_max_K, dP_Pa, Re };
    traceRun(context, reacted, Math.min(pumping_s, duration_s), T_max_K);
    return ok({
      vessel: withState(context, reacted, { setting, run }),
      cost,
      events: T_max_K > Math.max(wall_K, inlet_K) + HOT_SPOT_K ? ['hot_spot'] : [],
    });
  },
});
