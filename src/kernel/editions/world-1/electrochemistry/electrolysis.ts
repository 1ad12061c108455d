import { ok, type Result } from '../../../../contract/result.ts';
import { FARADAY_C_MOL, limitingCurrent } from '../../../components/electrochemistry/electrode.ts';
import {
  type Cell,
  type OperatingPoint,
  operatingPoints,
  restPotential,
  type Totals,
} from '../../../components/electrochemistry/electrolysis.ts';
import { clamp } from '../../../numerics/math.ts';
import { integrate } from '../../../numerics/ode.ts';

export type RedoxAmounts = readonly [ox: number, red: number, side: number];

export interface Electrolysis {
  readonly mol: RedoxAmounts;
  readonly totals: Totals;
  readonly end: OperatingPoint;
}

export type Watcher = (time_s: number, mol: RedoxAmounts, point: OperatingPoint) => void;

export function electrolyse(cell: Cell, mol0: RedoxAmounts, duration_s: number, watch?: Watcher): Result<Electrolysis> {
  const { V_L, counter_V, Rs_ohm } = cell;
  const charge_C_mol = cell.n * FARADAY_C_MOL;
  const pointAt = operatingPoints(cell);
  // A search of its own, so that watching leaves the guesses of the run alone.
  const watchedAt = operatingPoints(cell);
  const solved = integrate({
    // The three amounts, then the totals in the order of their declaration.
    derivative(_t, y, dydt) {
      const ox = y[0] / V_L;
      const red = y[1] / V_L;
      const { target_A, side_A, background_A, current_A, E_V } = pointAt(ox, red);
      dydt[0] = -(target_A + side_A) / charge_C_mol;
      dydt[1] = target_A / charge_C_mol;
      dydt[2] = side_A / charge_C_mol;
      dydt[3] = target_A;
      dydt[4] = side_A;
      dydt[5] = background_A;
      dydt[6] = current_A;
      dydt[7] = Math.abs(current_A);
      dydt[8] = clamp(current_A, 0, limitingCurrent(cell, ox));
      dydt[9] = (counter_V - E_V + current_A * Rs_ohm) * current_A;
      dydt[10] = current_A * current_A * Rs_ohm;
      dydt[11] = (counter_V - restPotential(cell, ox, red)) * target_A;
    },
    y0: [...mol0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    end: duration_s,
    rtol: 1e-7,
    atol: [1e-12, 1e-12, 1e-12, 1e-7, 1e-7, 1e-7, 1e-7, 1e-4, 1e-4, 1e-6, 1e-6, 1e-3],
    observe: watch && ((t, y) => watch(t, [y[0], y[1], y[2]], watchedAt(y[0] / V_L, y[1] / V_L))),
  });
  if (!solved.ok) return solved;
  const [ox, red, side, target_C, side_C, background_C, passed_C, gross_C, supported_C, work_J, ohmic_J, stored_J] =
    solved.value.y;
  return ok({
    mol: [ox, red, side],
    totals: { target_C, side_C, background_C, passed_C, gross_C, supported_C, work_J, ohmic_J, stored_J },
    end: pointAt(ox / V_L, red / V_L),
  });
}
