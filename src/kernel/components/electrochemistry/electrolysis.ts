import { clamp } from '../../numerics/math.ts';
import { findRoot } from '../../numerics/roots.ts';
import { type Currents, currentAt, type Electrode, nernst, noCurrents } from './electrode.ts';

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

const FIRST_REACH_V = 0.002;
const LONGEST_REACH_V = 40;
/** The Nernst potential has no limit as either side vanishes, so it is taken no further than this. */
const TRACE_MOL_L = 1e-6;

export function restPotential(cell: Electrode, ox_mol_L: number, red_mol_L: number): number {
  return nernst(cell, Math.max(0, ox_mol_L) + TRACE_MOL_L, Math.max(0, red_mol_L) + TRACE_MOL_L);
}

/**
 * Finds where the electrode's curve meets the load line. Each search starts from the last answer, and overwrites it.
 * The cell's electrode and resistance may change between searches. The potential is NaN if they do not meet.
 */
export function operatingPoints(cell: Cell): (ox_mol_L: number, red_mol_L: number) => OperatingPoint {
  const { cell_V, counter_V, current_max_A } = cell;
  const point = { E_V: 0, current_A: 0, ...noCurrents() };
  const supplied = (E_V: number): number =>
    clamp((cell_V - counter_V + E_V) / cell.Rs_ohm, -current_max_A, current_max_A);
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

export function addedTotals(before: Totals, more: Totals): Totals {
  const totals = { ...before };
  for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += more[key];
  return totals;
}
