import { ok, type Result } from '../../../contract/result.ts';
import type { Rates } from '../../model/kind.ts';
import { exp } from '../../numerics/math.ts';
import { integrate } from '../../numerics/ode.ts';

export interface Jacket {
  readonly jacket_T0_K: number;
  readonly jacket_set_K: number;
  readonly jacket_tau_s: number;
}

export interface JacketedBatch extends Jacket {
  /** `undefined`: nothing reacts. */
  readonly rates: Rates | undefined;
  readonly c0_mol_L: readonly number[];
  readonly V_L: number;
  readonly heat_capacity_J_K: number;
  readonly T0_K: number;
  readonly UA_W_K: number;
  readonly UA_loss_W_K: number;
  readonly ambient_K: number;
}

export interface BatchOutcome {
  readonly c_mol_L: number[];
  readonly T_K: number;
  readonly T_max_K: number;
  readonly Q_reaction_J: number;
  /** Into the batch. */
  readonly Q_jacket_J: number;
  /** Out to the room. */
  readonly Q_loss_J: number;
}

export type BatchObserver = (time_s: number, T_K: number, c_mol_L: Float64Array) => void;

/** τ·dT_j/dt = T_set − T_j */
export function jacketTemperature({ jacket_T0_K, jacket_set_K, jacket_tau_s }: Jacket, time_s: number): number {
  return jacket_set_K + (jacket_tau_s > 0 ? (jacket_T0_K - jacket_set_K) * exp(-time_s / jacket_tau_s) : 0);
}

/** C·dT/dt = V·Σ(−ΔH)·r + UA·(T_j − T) − UA_loss·(T − T_ambient), with the network and the three heats. */
export function jacketedBatch(
  batch: JacketedBatch,
  duration_s: number,
  observer?: BatchObserver,
): Result<BatchOutcome> {
  const { rates, c0_mol_L, V_L, heat_capacity_J_K, UA_W_K, UA_loss_W_K, ambient_K } = batch;
  const n = c0_mol_L.length;
  const solved = integrate({
    derivative(t, y, dydt) {
      const T_K = y[n];
      if (!rates) dydt.fill(0);
      const reaction_W = rates ? V_L * rates(y, T_K, dydt) : 0;
      const jacket_W = UA_W_K * (jacketTemperature(batch, t) - T_K);
      const loss_W = UA_loss_W_K * (T_K - ambient_K);
      dydt[n] = (reaction_W + jacket_W - loss_W) / heat_capacity_J_K;
      dydt[n + 1] = reaction_W;
      dydt[n + 2] = jacket_W;
      dydt[n + 3] = loss_W;
    },
    y0: [...c0_mol_L, batch.T0_K, 0, 0, 0],
    end: duration_s,
    rtol: 1e-6,
    atol: [...c0_mol_L.map(() => 1e-10), 1e-6, 1e-3, 1e-3, 1e-3],
    peakOf: n,
    observe: observer && ((t, y) => observer(t, y[n], y.subarray(0, n))),
  });
  if (!solved.ok) return solved;
  const { y, peak } = solved.value;
  const [T_K, Q_reaction_J, Q_jacket_J, Q_loss_J] = y.slice(n);
  return ok({ c_mol_L: y.slice(0, n), T_K, T_max_K: peak, Q_reaction_J, Q_jacket_J, Q_loss_J });
}
