import { ok, type Result } from '../../../../contract/result.ts';
import { FEED } from '../../../components/continuous-flow/feed.ts';
import type { FlowContext, Setting } from '../../../components/continuous-flow/laws.ts';
import { eventsOf, RUN_FLOW } from '../../../components/continuous-flow/operations.ts';
import { ML_MIN_PER_L_S } from '../../../components/continuous-flow/pumping.ts';
import { outletOf } from '../../../components/continuous-flow/rig.ts';
import { withState } from '../../../model/context.ts';
import { HOTTEST } from '../../../model/curves.ts';
import { setAside, takeBack, withHeat } from '../../../model/handling.ts';
import { hours, operationsOf } from '../../../model/operation.ts';
import {
  minus,
  plus,
  type Stream,
  scaled,
  soluteStream,
  solventHeatCapacity,
  solventVolume,
} from '../../../model/stream.ts';
import { molOfRoles } from '../../../model/substances.ts';
import { AMBIENT_K, TRACE, type Vessel, vesselWith } from '../../../model/vessel.ts';
import { ratio } from '../../../numerics/math.ts';
import { standFor } from '../time.ts';
import { rigFor } from './rig.ts';

const operation = operationsOf<FlowContext>();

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
  const rest = setAside(vesselWith(vessel, { time_s: vessel.time_s + duration_s }), FEED, minus(vessel.batch, part));
  return ok({ vessel: rest, part, inlet_K: vessel.temperature_K });
}

/** The outflow is steady until the feed runs out, so amounts move along straight lines. */
function traceRun({ trace, vessel: before }: FlowContext, end: Vessel, pumping_s: number, tube_K: number): void {
  const point = (time_s: number, vessel: Vessel): void =>
    trace?.({
      time_s,
      temperature_K: vessel.temperature_K,
      mol: plus(vessel.batch, vessel.solid).mol,
      curves: [{ ...HOTTEST, value: tube_K }],
    });
  point(0, before);
  point(pumping_s, end);
  if (pumping_s < end.time_s - before.time_s) point(end.time_s - before.time_s, end);
}

export const runFlow = operation({
  ...RUN_FLOW,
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
    const conditions = { c0_mol_L: part.mol.map((n) => n / processed_L), inlet_K, wall_K, ...setting };
    const solved = outletOf(laws, rigFor(context, part, conditions));
    if (!solved.ok) return solved;
    const { c_mol_L, T_K, T_max_K, dP_Pa, Re, Q_wall_W, Q_reaction_W } = solved.value;
    const pumping_s = processed_L / flow_L_s;
    const made = soluteStream(c_mol_L.map((c, i) => (c - conditions.c0_mol_L[i]) * processed_L));
    const cooler_J = solventHeatCapacity(part) * (T_K - inlet_K);
    const heat = { reaction_J: Q_reaction_W * pumping_s, jacket_J: Q_wall_W * pumping_s - cooler_J };
    const reacted = withHeat(vesselWith(vessel, { batch: plus(vessel.batch, made) }), heat);
    const reactantIn = (mol: readonly number[]): number => molOfRoles(world.species, mol, 'reactant');
    const conversion = ratio(-reactantIn(made.mol), reactantIn(part.mol));
    const run = { ended_s: vessel.time_s, processed_L, conversion, T_max_K, dP_Pa, Re, ...conditions };
    traceRun(context, reacted, Math.min(pumping_s, duration_s), T_max_K);
    return ok({
      vessel: withState(context, reacted, { setting, run }),
      cost,
      events: eventsOf(run),
    });
  },
});
