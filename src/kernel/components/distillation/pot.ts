// The still and the evaporator as open pots. They differ in how they are heated, and in where the vapour goes.
import { ok, type Result } from '../../../contract/result.ts';
import { lookingAt } from '../../model/context.ts';
import { type Opened, type OpenPot, passOpen } from '../../model/evaporation.ts';
import { onSide } from '../../model/handling.ts';
import { Headspace } from '../../model/headspace.ts';
import { emptyStream } from '../../model/stream.ts';
import { clamp, sum } from '../../numerics/math.ts';
import { columnOf } from './column.ts';
import { receiverNames } from './fractions.ts';
import type { StillContext } from './laws.ts';
import { volatilities } from './volatility.ts';

export function headspaceOf({ laws, world }: StillContext): Headspace {
  return new Headspace(volatilities(laws.volatility, world.species), world.nrtl);
}

function heelOf({ laws, vessel }: StillContext): number {
  return laws.heel_fraction * sum(vessel.batch.mol);
}

/** The jacket is held at or below the bubble point, and may cool as well as heat. */
export function runEvaporator(
  context: StillContext,
  jacket_K: number,
  duration_s: number,
): Result<Opened<StillContext>> {
  const { UA_W_K, duty_max_W, evaporation } = context.laws;
  return passOpen(context, duration_s, {
    headspace: headspaceOf(context),
    into: 'vapour',
    heel_mol: heelOf(context),
    sweep_m3_s: evaporation.k_m_s * evaporation.area_m2,
    duty_W: (pot_K, bubble_K) => clamp(UA_W_K * (Math.min(jacket_K, bubble_K) - pot_K), -duty_max_W, duty_max_W),
  });
}

export interface Setting {
  readonly jacket_K: number;
  readonly duration_s: number;
  readonly reflux_ratio: number;
}

/** Heats the pot to its bubble point, then boils it into receivers that share the remaining time equally. */
export function runStill(start: StillContext, setting: Setting): Result<Opened<StillContext>> {
  const { jacket_K, duration_s, reflux_ratio } = setting;
  const { UA_W_K, duty_max_W, column_stages } = start.laws;
  const receivers = receiverNames(start.parameters);
  const pot: OpenPot = {
    headspace: headspaceOf(start),
    into: receivers[0],
    counted: receivers,
    heel_mol: heelOf(start),
    column: columnOf(headspaceOf(start), { column_stages, reflux_ratio }),
    duty_W: (pot_K) => clamp(UA_W_K * (jacket_K - pot_K), 0, duty_max_W),
  };
  const empty = emptyStream(start.world.species.length);
  const ready = receivers.reduce((vessel, name) => onSide(vessel, name, empty), start.vessel);
  const warmed = passOpen(lookingAt(start, ready), duration_s, pot, 'boiling');
  if (!warmed.ok || warmed.value.elapsed_s >= duration_s) return warmed;

  let { context, boiled_s } = warmed.value;
  for (const [index, into] of receivers.entries()) {
    const left_s = start.vessel.time_s + duration_s - context.vessel.time_s;
    const filled = passOpen(context, left_s / (receivers.length - index), { ...pot, into });
    if (!filled.ok) return filled;
    context = filled.value.context;
    boiled_s += filled.value.boiled_s;
  }
  return ok({ context, elapsed_s: duration_s, boiled_s });
}
