import type * as z from 'zod';
import {
  PAIR_NAMES,
  PARTITION_EXPONENT,
  pairLaws,
  partitionIn,
  TRANSFER_ENTHALPY,
  withPairs,
} from '../../../components/phase/laws.ts';
import type { Nrtl } from '../../../model/nrtl.ts';
import { group, law, perSpecies, table } from '../../../model/schema.ts';
import { LIQUIDS } from '../../../model/substances.ts';

export const ORGANIC_SOLVENTS = ['ethanol', 'acetonitrile', 'toluene'] as const;

function partitionLaw(solvent: string): z.ZodType<number> {
  return law(1, { ...partitionIn(solvent), min: 1e-4, max: 1e4 });
}

export const phaseLaws = group({
  partition_exponent: PARTITION_EXPONENT,
  solutes: perSpecies('How each solute divides between the layers.', {
    K_ethanol: partitionLaw('ethanol'),
    K_acetonitrile: partitionLaw('acetonitrile'),
    K_toluene: partitionLaw('toluene'),
    dH_transfer_J_mol: TRANSFER_ENTHALPY,
  }),
  nrtl: table(PAIR_NAMES, (pair) => pairLaws(pair).prefault({})),
});

export type PhaseLaws = z.output<typeof phaseLaws>;

const NAMED = LIQUIDS.map((id) => ({ id }));
const ZEROS = LIQUIDS.map(() => LIQUIDS.map(() => 0));

/** The matrices over `LIQUIDS`. */
export function nrtlOf(laws: PhaseLaws): Nrtl {
  return withPairs(laws, NAMED, { b_K: ZEROS, alpha: ZEROS });
}
