import * as z from 'zod';
import type { Nrtl } from '../../model/nrtl.ts';
import { given, group, type LawDomain, law, type SpeciesRow, speciesTable, table } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';

/** Water and brine mix ideally. The brine salts out ethanol and acetonitrile, which mix with pure water. */
const PAIRS = {
  water_ethanol: [625, -29, 0.29],
  water_acetonitrile: [430, 215, 0.3],
  water_toluene: [2090, 1250, 0.2],
  ethanol_acetonitrile: [135, 150, 0.3],
  ethanol_toluene: [220, 415, 0.4],
  acetonitrile_toluene: [270, 150, 0.3],
  brine_ethanol: [960, 290, 0.2],
  brine_acetonitrile: [920, 500, 0.2],
  brine_toluene: [2380, 1340, 0.2],
} as const;

export type PairName = keyof typeof PAIRS;
export const PAIR_NAMES = Object.keys(PAIRS) as PairName[];

export interface PairLaws {
  readonly b12_K: number;
  readonly b21_K: number;
  readonly alpha: number;
}

export function pairLaws(pair: PairName): z.ZodType<PairLaws> {
  const [first, second] = pair.split('_');
  const [b12, b21, alpha] = PAIRS[pair];
  const energy = { unit: 'K', min: -1500, max: 4000 };
  return z.strictObject({
    b12_K: law(b12, { ...energy, about: `NRTL τ·T of ${first} around ${second}.` }),
    b21_K: law(b21, { ...energy, about: `NRTL τ·T of ${second} around ${first}.` }),
    alpha: law(alpha, { unit: '', min: 0.1, max: 0.47, about: `NRTL non-randomness of ${first} and ${second}.` }),
  });
}

export const PARTITION_EXPONENT = law(1, {
  unit: '',
  min: 0.1,
  max: 4,
  about: 'The power p to which every partition coefficient K is raised.',
});

export const TRANSFER_ENTHALPY = law(0, {
  unit: 'J/mol',
  min: -50_000,
  max: 50_000,
  about: 'The enthalpy of its move into the organic layer. If negative, warmth lowers K.',
});

export function partitionIn(solvent: string): LawDomain {
  const about = `Its concentration in a layer of ${solvent} over that in the aqueous layer, at 25 °C.`;
  return { unit: '', min: 1e-9, max: 1e9, about, varies: 1 };
}

/** The key of a partition coefficient is this and the id of a solvent. */
export const K_PREFIX = 'K_';

export interface SoluteLaws {
  readonly dH_transfer_J_mol: number;
  readonly [K_solvent: string]: number | undefined;
}

export interface PhaseLaws {
  readonly partition_exponent: number;
  readonly solutes: Partial<Record<string, SoluteLaws>>;
  readonly nrtl: Partial<Record<PairName, PairLaws>>;
}

/** The laws, given the defaults of a solute. */
export function phaseLawsWith(rowFor: SpeciesRow<object>): z.ZodType<PhaseLaws> {
  const solute = z
    .object({ dH_transfer_J_mol: TRANSFER_ENTHALPY })
    .catchall(given(partitionIn('this solvent')))
    .meta({ description: 'Add a K_<solvent> for each solvent, such as K_toluene.' });
  const about = 'How each solute divides between the layers.';
  const nrtl = table(PAIR_NAMES, (pair) => pairLaws(pair).optional());
  return group({ partition_exponent: PARTITION_EXPONENT, solutes: speciesTable(about, solute, rowFor), nrtl });
}

const PAIR_MEMBERS = PAIR_NAMES.map((name) => ({ name, members: name.split('_') }));

/** The matrices, by the ids of `liquids`, with the pairs that the laws give laid over them. */
export function withPairs(
  { nrtl }: Pick<PhaseLaws, 'nrtl'>,
  liquids: readonly Pick<Species, 'id'>[],
  below: Nrtl,
): Nrtl {
  const [b_K, alpha] = [below.b_K, below.alpha].map((matrix) => matrix.map((row) => [...row]));
  for (const { name, members } of PAIR_MEMBERS) {
    const pair = nrtl[name];
    const [i, j] = members.map((wanted) => liquids.findIndex(({ id }) => id === wanted));
    if (!pair || i < 0 || j < 0) continue;
    [b_K[i][j], b_K[j][i], alpha[i][j], alpha[j][i]] = [pair.b12_K, pair.b21_K, pair.alpha, pair.alpha];
  }
  return { b_K, alpha };
}
