import { ok } from '../../../contract/result.ts';
import type { Rates } from '../../model/kind.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { isothermalBatch } from './kinetics.ts';
import { reactionLaws } from './laws.ts';
import { networkOf, ratesOf } from './network.ts';

type Coefficients = Readonly<Record<string, number>>;

export interface NetworkCase {
  readonly species: readonly string[];
  readonly reactions: readonly {
    readonly reactants: Coefficients;
    readonly products: Coefficients;
    readonly K_ref?: number;
    readonly T_ref_K?: number;
  }[];
  readonly c0_mol_L: readonly number[];
  readonly times_s: readonly number[];
}

function written(side: Coefficients): string {
  return Object.entries(side)
    .map(([id, coefficient]) => `${coefficient} ${id}`)
    .join(' + ');
}

/** A case's network, by way of laws as a world would give them. Cases have no formulas or roles. */
export function ratesOfCase({ species, reactions }: NetworkCase): Rates {
  const entries = reactions.map(({ reactants, products, K_ref, T_ref_K, ...constants }) => ({
    ...constants,
    equation: `${written(reactants)} ${K_ref === undefined ? '=>' : '<=>'} ${written(products)}`,
    reverse: K_ref === undefined ? undefined : { form: 'van_t_hoff', K_ref, T_ref_K },
  }));
  const laws = reactionLaws.parse({
    species: Object.fromEntries(species.map((id) => [id, { formula: 'C', role: 'spectator' }])),
    reactions: Object.fromEntries(entries.entries()),
  });
  return ratesOf(
    networkOf(
      laws,
      species.map((id) => ({ id, role: 'spectator' })),
    ),
  );
}

export const models: OracleModels = {
  isothermalBatch(input: NetworkCase & { readonly T_K: number }) {
    const rows = isothermalBatch(ratesOfCase(input), input.c0_mol_L, input.T_K, input.times_s);
    return rows.ok ? ok({ c_mol_L: rows.value }) : rows;
  },
};
