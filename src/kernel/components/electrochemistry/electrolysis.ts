import { ok, type Result } from '../../../contract/result.ts';
import { clamp } from '../../numerics/math.ts';
import { integrate } from '../../numerics/ode.ts';
import { findRoot } from '../../numerics/roots.ts';
import {
  type Currents,
  currentAt,
  type Electrode,
  FARADAY_C_MOL,
  limitingCurrent,
  nernst,
  noCurrents,
} from './electrode.ts';

export interface Cell extends Electrode {
  readonly V_L: number;
  readonly counter_V: number;
  readonly Rs_ohm: number;
  readonly cell_V: number;
  readonly current_max_A: number;
}

export interface OperatingPoint extends Currents {
  E_V: number;
  /** What the supply delivers, from the load line. */
  current_A: number;
}

/** Charges and energies, summed over time. */
export interface Totals {
  readonly target_C: number;
  readonly side_C: number;
  readonly background_C: number;
  /** Through the supply, signed and unsigned. */
  readonly passed_C: number;
  readonly gross_C: number;
  /** The part of the gross charge that diffusion of Ox could have carried. */
  readonly supported_C: number;
  readonly work_J: number;
  readonly ohmic_J: number;
  /** Reversible work stored in Red. */
  readonly stored_J: number;
}

export type RedoxAmounts = readonly [ox: number, red: number, side: number];

export interface Electrolysis {
  readonly mol: RedoxAmounts;
  readonly totals: Totals;
  readonly end: OperatingPoint;
}

const FIRST_REACH_V = 0.002;
const LONGEST_REACH_V = 40;
/** The Nernst potential has no limit as either side vanishes, so it is taken no further than this. */
const TRACE_MOL_L = 1e-6;

export function restPotential(cell: Electrode, ox_mol_L: number, red_mol_L: number): number {
  return nernst(cell, Math.max(0, ox_mol_L) + TRACE_MOL_L, Math.max(0, red_mol_L) + TRACE_MOL_L);
}

/**
 * Finds where the electrode's curve meets the load line. Each search starts from the last answer, and overwrites it.
 * The potential is NaN if they do not meet.
 */
export function operatingPoints(cell: Cell): (ox_mol_L: number, red_mol_L: number) => OperatingPoint {
  const { cell_V, counter_V, Rs_ohm, current_max_A } = cell;
  const point = { ...noCurrents(), E_V: 0, current_A: 0 };
  const supplied = (E_V: number): number => clamp((cell_V - counter_V + E_V) / Rs_ohm, -current_max_A, current_max_A);
  let guess_V = counter_V - cell_V;
  return (ox, red) => {
    const surplus = (E_V: number): number => currentAt(cell, ox, red, E_V, point) - supplied(E_V);
    // The surplus falls as E rises, so its sign says which way the root lies.
    const toward = surplus(guess_V) > 0 ? 1 : -1;
    let [near, reach] = [0, FIRST_REACH_V];
    while (reach < LONGEST_REACH_V && toward * surplus(guess_V + toward * reach) > 0)
      [near, reach] = [reach, 4 * reach];
    point.E_V = findRoot(surplus, guess_V + toward * near, guess_V + toward * reach, 1e-13) ?? Number.NaN;
    currentAt(cell, ox, red, point.E_V, point);
    point.current_A = supplied(point.E_V);
    if (Number.isFinite(point.E_V)) guess_V = point.E_V;
    return point;
  };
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
