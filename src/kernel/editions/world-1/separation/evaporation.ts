import { ok, type Result } from '../../../../contract/result.ts';
import { HEEL_L } from '../../../components/separation/steps.ts';
import { type Stream, solventVolume } from '../../../model/stream.ts';
import { LIQUID_PROPERTIES } from '../../../model/substances.ts';
import { saturationPressure, type Volatility } from '../../../model/vapour.ts';
import { GAS_CONSTANT_J_MOL_K, sum } from '../../../numerics/math.ts';
import { integrate } from '../../../numerics/ode.ts';

export interface Sweep {
  readonly batch: Stream;
  readonly liquids: readonly Volatility[];
  readonly temperature_K: number;
  readonly sweep_L_s: number;
  readonly duration_s: number;
}

/** The solvents that a gas stream carries off when it leaves saturated: dn_i/dt = −Q·x_i·Psat_i/RT. */
export function sweptVapour({ batch, liquids, temperature_K, sweep_L_s, duration_s }: Sweep): Result<Stream> {
  const vapourOf = (left_mol: readonly number[]): Result<Stream> =>
    ok({ mol: batch.mol.map(() => 0), liquid_mol: batch.liquid_mol.map((n, i) => n - left_mol[i]) });
  if (solventVolume(batch) <= HEEL_L) return vapourOf(batch.liquid_mol);
  const gas_mol_s_Pa = sweep_L_s / 1000 / (GAS_CONSTANT_J_MOL_K * temperature_K);
  const pure_mol_s = liquids.map(({ antoine }) => gas_mol_s_Pa * saturationPressure(antoine, temperature_K));
  const solute_mol = sum(batch.mol);
  const solved = integrate({
    derivative: (_t, n, dndt) => {
      let total_mol = solute_mol;
      for (let i = 0; i < n.length; i++) total_mol += n[i];
      for (let i = 0; i < n.length; i++) dndt[i] = (-pure_mol_s[i] * n[i]) / total_mol;
    },
    y0: batch.liquid_mol,
    end: duration_s,
    rtol: 1e-6,
    atol: 1e-11,
    until: (_t, n) => n.reduce((above_L, mol, i) => above_L + mol * LIQUID_PROPERTIES[i].molarVolume_L_mol, -HEEL_L),
  });
  return solved.ok ? vapourOf(solved.value.y) : solved;
}
