import { withState } from '../../model/context.ts';
import { JACKET } from '../../model/curves.ts';
import type { Process } from '../../model/process.ts';
import { AMBIENT_K, type Vessel } from '../../model/vessel.ts';
import { exp, pow } from '../../numerics/math.ts';
import { type JacketContext, REFERENCE_RPM } from './laws.ts';

/** A jacket that is switched on starts at the batch's temperature. */
export function withSetPoint(context: JacketContext, set_K: number): Vessel {
  const { vessel, state, laws } = context;
  const now_K = laws.jacket_tau_s > 0 ? (state?.now_K ?? vessel.temperature_K) : set_K;
  return withState(context, vessel, { set_K, now_K });
}

/** Q = UA·(T_j − T) − UA_loss·(T − T_room), with τ·dT_j/dt = T_set − T_j. */
export function exchange(context: JacketContext): Process {
  const { laws, state: jacket, vessel } = context;
  const UA_W_K = laws.UA_W_K * pow(vessel.stirring_rpm / REFERENCE_RPM, laws.stirring_exponent);
  const room: Process = {
    isJacket: true,
    add({ temperature_K }, flux) {
      flux.ambient_W -= laws.UA_loss_W_K * (temperature_K - AMBIENT_K);
    },
  };
  if (!jacket) return room;
  const { set_K, now_K } = jacket;
  const jacketAt = (time_s: number): number =>
    now_K === set_K ? set_K : set_K + (now_K - set_K) * exp(-time_s / laws.jacket_tau_s);
  return {
    isJacket: true,
    add(now, flux, own, rates) {
      room.add(now, flux, own, rates);
      flux.jacket_W += UA_W_K * (jacketAt(now.time_s) - now.temperature_K);
    },
    curves: ({ time_s }) => [{ ...JACKET, value: jacketAt(time_s) }],
    finish: (end, _own, elapsed_s) => withState(context, end, { set_K, now_K: jacketAt(elapsed_s) }),
  };
}
