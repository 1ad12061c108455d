import { fail, ok } from '../../../contract/result.ts';
import { Headspace } from '../../model/headspace.ts';
import type { Nrtl } from '../../model/nrtl.ts';
import { idealMixing, type OracleModels } from '../../model/oracle.ts';
import type { Antoine, Volatility } from '../../model/vapour.ts';
import { ATMOSPHERE_PA } from '../../model/vessel.ts';
import { log10 } from '../../numerics/math.ts';

interface BubbleCase {
  readonly x: readonly number[];
  readonly antoine: readonly (Antoine | null)[];
  readonly nrtl: Nrtl | null;
  readonly P_Pa: number;
}

/** A still works at 1 atm, and only Psat/P counts. */
function volatilityAt(P_Pa: number, [A, B, C]: Antoine): Volatility {
  return { antoine: [A + log10(ATMOSPHERE_PA / P_Pa), B, C], dHvap_J_mol: 0 };
}

export const models: OracleModels = {
  bubblePoint({ x, antoine, nrtl, P_Pa }: BubbleCase) {
    const volatilities = antoine.map((constants) => (constants ? volatilityAt(P_Pa, constants) : undefined));
    const headspace = new Headspace(volatilities, nrtl ?? idealMixing(x));
    const T_K = headspace.bubblePoint(x);
    return T_K === undefined ? fail('The liquid has no bubble point.') : ok({ T_K, y: Array.from(headspace.partial) });
  },
};
