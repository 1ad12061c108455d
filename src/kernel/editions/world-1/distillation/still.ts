import { ok, type Result } from '../../../../contract/result.ts';
import { effectiveStages } from '../../../components/distillation/column.ts';
import { saturationPressure } from '../../../model/vapour.ts';
import { clamp, exp, GAS_CONSTANT_J_MOL_K, ln, sum } from '../../../numerics/math.ts';
import { advance, boilingPointOf, type Contents, flash, type Pot, type Regime, type Watcher } from './pot.ts';

export interface Heating {
  readonly jacket_K: number;
  readonly UA_W_K: number;
  readonly duty_max_W: number;
  /** Heating stops when the pot holds this share of its moles. */
  readonly heel_fraction: number;
  readonly duration_s: number;
}

export interface Still extends Heating {
  readonly reflux_ratio: number;
  readonly column_stages: number;
  readonly fraction_count: number;
}

export interface StillRun {
  readonly pot: Pot;
  /** `null` if the jacket never brought the pot to its bubble point. */
  readonly boil_start_s: number | null;
  /** The moles in each receiver, in the order of filling. */
  readonly fractions: readonly (readonly number[])[];
}

function duty({ UA_W_K, jacket_K, duty_max_W }: Heating, T_K: number): number {
  return clamp(UA_W_K * (jacket_K - T_K), 0, duty_max_W);
}

function warming(still: Still, bubble_K: number): Regime {
  return {
    flows: (_mol, T_K) => duty(still, T_K),
    boilUp: 0,
    until: (_total, T_K) => (bubble_K < still.jacket_K ? bubble_K - T_K : 1),
  };
}

/** y ∝ n·Psat^N, and the duty pays for the boil-up and for σ, the rise of the bubble point for each mole removed. */
function boiling({ antoine, dHvap_J_mol, P_Pa }: Contents, still: Still, heel_mol: number): Regime {
  const stages = effectiveStages(still);
  const boilUp = still.reflux_ratio + 1;
  const lnP = ln(P_Pa);
  return {
    flows(mol, T_K, capacity_J_K, leaving) {
      let weights = 0;
      let latent = 0;
      let excess = 0;
      let slope = 0;
      for (let i = 0; i < antoine.length; i++) {
        const constants = antoine[i];
        leaving[i] = 0;
        if (!constants) continue;
        const shifted_K = T_K + constants[2];
        const lnRatio = Math.LN10 * (constants[0] - constants[1] / shifted_K) - lnP;
        const pressureRatio = exp(lnRatio);
        leaving[i] = mol[i] * exp(stages * lnRatio);
        weights += leaving[i];
        latent += leaving[i] * dHvap_J_mol[i];
        excess += leaving[i] * (pressureRatio - 1);
        slope += (mol[i] * pressureRatio * Math.LN10 * constants[1]) / (shifted_K * shifted_K);
      }
      const duty_W = duty(still, T_K);
      const rate = weights > 0 ? duty_W / (boilUp * latent + (capacity_J_K * excess) / slope) : 0;
      for (let i = 0; i < antoine.length; i++) leaving[i] *= rate;
      return duty_W;
    },
    boilUp,
    until: (total_mol) => total_mol - heel_mol,
  };
}

/** Heats the pot to its bubble point, then boils it into receivers that share the remaining time equally. */
export function runStill(contents: Contents, charge: Pot, still: Still, watch?: Watcher): Result<StillRun> {
  const { duration_s, fraction_count } = still;
  const heel_mol = still.heel_fraction * sum(charge.mol);
  const opened = flash(contents, charge, heel_mol);
  const bubble_K = boilingPointOf(contents, opened.mol);
  const warmed = advance(contents, opened, warming(still, bubble_K), duration_s, watch);
  if (!warmed.ok) return warmed;
  let pot = warmed.value;
  const start_s = pot.time_s;
  const boils = bubble_K < still.jacket_K && start_s < duration_s;
  const regime = boiling(contents, still, heel_mol);
  const fractions: number[][] = [];
  let before = charge.mol;
  for (let slice = 1; slice <= (boils ? fraction_count : 1); slice++) {
    const end_s = boils ? start_s + ((duration_s - start_s) * slice) / fraction_count : start_s;
    const boiled = advance(contents, pot, regime, end_s, watch);
    if (!boiled.ok) return boiled;
    pot = boiled.value;
    fractions.push(pot.mol.map((n, i) => before[i] - n));
    before = pot.mol;
  }
  return ok({ pot, boil_start_s: boils ? start_s : null, fractions });
}

/** dn/dt = −k·area·x·Psat/RT. The jacket is held at or below the bubble point, and may cool as well as heat. */
export function runEvaporator(
  contents: Contents,
  charge: Pot,
  heating: Heating & { readonly sweep_m3_s: number },
  watch?: Watcher,
): Result<Pot> {
  const { antoine } = contents;
  const heel_mol = heating.heel_fraction * sum(charge.mol);
  const opened = flash(contents, charge, heel_mol);
  const jacket_K = Math.min(heating.jacket_K, boilingPointOf(contents, opened.mol));
  const regime: Regime = {
    flows(mol, T_K, _capacity, leaving) {
      let total_mol = 0;
      for (let i = 0; i < antoine.length; i++) total_mol += mol[i];
      const conductance = heating.sweep_m3_s / (GAS_CONSTANT_J_MOL_K * T_K * total_mol);
      for (let i = 0; i < antoine.length; i++) leaving[i] = conductance * mol[i] * saturationPressure(antoine[i], T_K);
      return clamp(heating.UA_W_K * (jacket_K - T_K), -heating.duty_max_W, heating.duty_max_W);
    },
    boilUp: 1,
    until: (total_mol) => total_mol - heel_mol,
  };
  return advance(contents, opened, regime, heating.duration_s, watch);
}
