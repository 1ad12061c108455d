import { ok } from '../../../contract/result.ts';
import { activityAt, type Nrtl } from '../../model/nrtl.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { exp, sum } from '../../numerics/math.ts';
import { liquidSplit } from './split.ts';

interface Mixture {
  readonly nrtl: Nrtl;
  readonly T_K: number;
}

export const models: OracleModels = {
  nrtlGamma({ nrtl, T_K, x }: Mixture & { readonly x: number[] }) {
    const lnGamma = [...x];
    activityAt(nrtl, T_K)(x, lnGamma);
    return ok({ gamma: lnGamma.map((value) => exp(value)), gE_over_RT: sum(x.map((share, i) => share * lnGamma[i])) });
  },
  liquidSplit({ nrtl, T_K, z }: Mixture & { readonly z: number[] }) {
    const { tpd_min, phases } = liquidSplit(nrtl, T_K, z);
    const ordered = [...phases].sort((a, b) => b.x[0] - a.x[0]);
    return ok({
      stable: phases.length === 1,
      tpd_min,
      phase_x: ordered.map(({ x }) => x),
      phase_fraction: ordered.map(({ fraction }) => fraction),
    });
  },
};
