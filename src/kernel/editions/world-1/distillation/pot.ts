// A pot of ideal liquid that loses vapour. The still and the evaporator differ only in what sets the rates.
import { ok, type Result } from '../../../../contract/result.ts';
import { type Antoine, saturationPressure } from '../../../model/vapour.ts';
import { AMBIENT_K } from '../../../model/vessel.ts';
import { dot, ratio, sum } from '../../../numerics/math.ts';
import { integrate } from '../../../numerics/ode.ts';
import { findRoot } from '../../../numerics/roots.ts';
import { bubblePoint, fenskeSplit, type Mixture, partialPressures } from './equilibrium.ts';

export interface Contents {
  readonly antoine: readonly (Antoine | null)[];
  readonly dHvap_J_mol: readonly number[];
  /** What each mole adds to the heat capacity. */
  readonly cp_J_molK: readonly number[];
  /** The rest of the heat capacity. */
  readonly fixed_J_K: number;
  readonly P_Pa: number;
}

/** A moment of a run, with the heats since it began. */
export interface Pot {
  readonly time_s: number;
  readonly T_K: number;
  readonly mol: readonly number[];
  readonly jacket_J: number;
  /** Latent heat given to the condenser or the cold trap. */
  readonly condenser_J: number;
  /** Sensible heat above ambient that left with the vapour. */
  readonly carried_J: number;
}

export type Watcher = ((pot: Pot) => void) | undefined;

export interface Regime {
  /** Writes the mol/s that leave into `leaving`, and returns the jacket's duty in W. */
  flows(mol: Float64Array, T_K: number, capacity_J_K: number, leaving: Float64Array): number;
  /** Moles condensed for each mole that leaves. */
  readonly boilUp: number;
  /** The regime ends where this falls to zero. */
  until(total_mol: number, T_K: number): number;
}

export function freshPot(mol: readonly number[], T_K: number): Pot {
  return { time_s: 0, T_K, mol, jacket_J: 0, condenser_J: 0, carried_J: 0 };
}

function capacityOf(contents: Contents, mol: ArrayLike<number>): number {
  return contents.fixed_J_K + dot(contents.cp_J_molK, mol);
}

function mixtureOf({ antoine }: Contents, mol: readonly number[]): Mixture {
  const total = sum(mol);
  return { x: mol.map((n) => ratio(Math.max(0, n), total)), antoine };
}

export function boilingPointOf(contents: Contents, mol: readonly number[]): number {
  return bubblePoint(mixtureOf(contents, mol), contents.P_Pa)?.T_K ?? Number.POSITIVE_INFINITY;
}

/** Runs a regime up to `end_s`. The state holds enthalpy, not temperature, so the heats close at any step size. */
export function advance(contents: Contents, from: Pot, regime: Regime, end_s: number, watch: Watcher): Result<Pot> {
  if (end_s <= from.time_s || regime.until(sum(from.mol), from.T_K) <= 0) return ok(from);
  const { cp_J_molK, dHvap_J_mol, fixed_J_K } = contents;
  const count = from.mol.length;
  const [ENTHALPY, JACKET, CONDENSER, CARRIED] = [count, count + 1, count + 2, count + 3];
  const ones = from.mol.map(() => 1);
  const leaving = new Float64Array(count);
  const temperatureAt = (y: ArrayLike<number>): number => AMBIENT_K + y[ENTHALPY] / capacityOf(contents, y);
  const potAt = (t: number, y: ArrayLike<number>): Pot => ({
    time_s: from.time_s + t,
    T_K: temperatureAt(y),
    mol: from.mol.map((_, i) => y[i]),
    jacket_J: from.jacket_J + y[JACKET],
    condenser_J: from.condenser_J + y[CONDENSER],
    carried_J: from.carried_J + y[CARRIED],
  });
  const solved = integrate({
    derivative(_t, y, dydt) {
      let liquid_J_K = 0;
      for (let i = 0; i < count; i++) liquid_J_K += cp_J_molK[i] * y[i];
      const capacity_J_K = fixed_J_K + liquid_J_K;
      const T_K = AMBIENT_K + y[ENTHALPY] / capacity_J_K;
      dydt[JACKET] = regime.flows(y, T_K, capacity_J_K, leaving);
      let latent_W = 0;
      let leaving_W_K = 0;
      for (let i = 0; i < count; i++) {
        dydt[i] = -leaving[i];
        latent_W += dHvap_J_mol[i] * leaving[i];
        leaving_W_K += cp_J_molK[i] * leaving[i];
      }
      dydt[CONDENSER] = regime.boilUp * latent_W;
      dydt[CARRIED] = leaving_W_K * (T_K - AMBIENT_K);
      dydt[ENTHALPY] = dydt[JACKET] - dydt[CONDENSER] - dydt[CARRIED];
    },
    y0: [...from.mol, capacityOf(contents, from.mol) * (from.T_K - AMBIENT_K), 0, 0, 0],
    end: end_s - from.time_s,
    rtol: 1e-8,
    atol: [...from.mol.map(() => 1e-12), 1e-5, 1e-4, 1e-4, 1e-4],
    until: (_t, y) => regime.until(dot(ones, y), temperatureAt(y)),
    observe: watch && ((t, y) => watch(potAt(t, y))),
  });
  return solved.ok ? ok(potAt(solved.value.t, solved.value.y)) : solved;
}

/** A pot that is opened above its bubble point boils off its superheat at once, in one equilibrium stage. */
export function flash(contents: Contents, pot: Pot, heel_mol: number): Pot {
  const superheat = ({ mol, T_K }: Pot): number => sum(partialPressures(mixtureOf(contents, mol), T_K)) - contents.P_Pa;
  if (superheat(pot) <= 0) return pot;
  const alpha = contents.antoine.map((antoine) => saturationPressure(antoine, pot.T_K) / contents.P_Pa);
  const afterLosing = (total_mol: number): Pot => {
    const vapour = fenskeSplit(pot.mol, alpha, total_mol);
    const latent_J = dot(contents.dHvap_J_mol, vapour);
    const T_K = pot.T_K - latent_J / capacityOf(contents, pot.mol);
    return {
      ...pot,
      T_K,
      mol: pot.mol.map((n, i) => n - vapour[i]),
      condenser_J: pot.condenser_J + latent_J,
      carried_J: pot.carried_J + dot(contents.cp_J_molK, vapour) * (T_K - AMBIENT_K),
    };
  };
  // No more can boil than the superheat pays for, which also keeps the search among sensible temperatures.
  const cheapest_J_mol = Math.min(...contents.dHvap_J_mol.filter((_, i) => alpha[i] > 0));
  const superheat_J = capacityOf(contents, pot.mol) * (pot.T_K - Math.min(pot.T_K, boilingPointOf(contents, pot.mol)));
  const most_mol = Math.min(sum(pot.mol) - heel_mol, superheat_J / cheapest_J_mol);
  return afterLosing(findRoot((total) => superheat(afterLosing(total)), 0, most_mol, 1e-13) ?? most_mol);
}
