import { fail, ok } from '../../../../contract/result.ts';
import type { Nrtl } from '../../../model/nrtl.ts';
import type { OracleModels } from '../../../model/oracle.ts';
import type { Antoine } from '../../../model/vapour.ts';
import { pow } from '../../../numerics/math.ts';
import { bubblePoint, fenskeSplit, type Mixture } from './equilibrium.ts';
import { freshPot } from './pot.ts';
import { runStill, type Still } from './still.ts';

interface BubbleCase extends Mixture {
  nrtl: Nrtl | null;
  P_Pa: number;
}

interface FenskeCase {
  feed_mol: number[];
  alpha: number[];
  stages: number;
  distillate_total_mol: number;
}

interface StillCase extends Omit<Still, 'fraction_count'> {
  antoine: (Antoine | null)[];
  dHvap_J_mol: number[];
  pot_mol: number[];
  T0_K: number;
  P_Pa: number;
  heat_capacity_J_K: number;
}

export const models: OracleModels = {
  bubblePoint: ({ x, antoine, nrtl, P_Pa }: BubbleCase) => {
    // Its liquids are ideal.
    if (nrtl) return undefined;
    const point = bubblePoint({ x, antoine }, P_Pa);
    return point ? ok(point) : fail('The liquid has no bubble point.');
  },

  fenskeSplit: ({ feed_mol, alpha, stages, distillate_total_mol }: FenskeCase) => {
    const distillate_mol = fenskeSplit(
      feed_mol,
      alpha.map((value) => pow(value, stages)),
      distillate_total_mol,
    );
    return ok({ distillate_mol, bottoms_mol: feed_mol.map((n, i) => n - distillate_mol[i]) });
  },

  batchStill: (input: StillCase) => {
    const contents = { ...input, cp_J_molK: input.pot_mol.map(() => 0), fixed_J_K: input.heat_capacity_J_K };
    const run = runStill(contents, freshPot(input.pot_mol, input.T0_K), { ...input, fraction_count: 1 });
    if (!run.ok) return run;
    const { pot, boil_start_s, fractions } = run.value;
    return ok({
      boil_start_s,
      T_K: pot.T_K,
      distillate_mol: fractions[0],
      pot_mol: pot.mol,
      Q_in_J: pot.jacket_J,
      Q_condenser_J: pot.condenser_J,
    });
  },
};
