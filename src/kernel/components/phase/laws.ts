import type * as z from 'zod';
import type { Nrtl } from '../../model/nrtl.ts';
import { group, law, perSpecies, table } from '../../model/schema.ts';
import { LIQUIDS, type Liquid } from '../../model/substances.ts';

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

export const PAIR_NAMES = Object.keys(PAIRS) as (keyof typeof PAIRS)[];

export const ORGANIC_SOLVENTS = ['ethanol', 'acetonitrile', 'toluene'] as const;

function partitionLaw(solvent: string): z.ZodType<number> {
  const about = `Its concentration in a layer of ${solvent} over that in the aqueous layer, at 25 °C.`;
  return law(1, { unit: '', min: 1e-4, max: 1e4, about, varies: 1 });
}

export const phaseLaws = group({
  partition_exponent: law(1, {
    unit: '',
    min: 0.1,
    max: 4,
    about: 'The power p to which every partition coefficient K is raised.',
  }),
  solutes: perSpecies('How each solute divides between the layers.', {
    K_ethanol: partitionLaw('ethanol'),
    K_acetonitrile: partitionLaw('acetonitrile'),
    K_toluene: partitionLaw('toluene'),
    dH_transfer_J_mol: law(0, {
      unit: 'J/mol',
      min: -50_000,
      max: 50_000,
      about: 'The enthalpy of its move into the organic layer. If negative, warmth lowers K.',
    }),
  }),
  nrtl: table(PAIR_NAMES, (pair) => {
    const [first, second] = pair.split('_');
    const [b12, b21, alpha] = PAIRS[pair];
    const energy = { unit: 'K', min: -1500, max: 4000 };
    return group({
      b12_K: law(b12, { ...energy, about: `NRTL τ·T of ${first} around ${second}.` }),
      b21_K: law(b21, { ...energy, about: `NRTL τ·T of ${second} around ${first}.` }),
      alpha: law(alpha, { unit: '', min: 0.1, max: 0.47, about: `NRTL non-randomness of ${first} and ${second}.` }),
    });
  }),
});

export type PhaseLaws = z.output<typeof phaseLaws>;

const PAIR_INDICES = PAIR_NAMES.map((pair) => pair.split('_').map((name) => LIQUIDS.indexOf(name as Liquid)));

/** The matrices over `LIQUIDS`. */
export function nrtlOf(laws: PhaseLaws): Nrtl {
  const zeros = (): number[][] => LIQUIDS.map(() => LIQUIDS.map(() => 0));
  const [b_K, alpha] = [zeros(), zeros()];
  PAIR_INDICES.forEach(([i, j], place) => {
    const pair = laws.nrtl[PAIR_NAMES[place]];
    b_K[i][j] = pair.b12_K;
    b_K[j][i] = pair.b21_K;
    alpha[i][j] = pair.alpha;
    alpha[j][i] = pair.alpha;
  });
  return { b_K, alpha };
}
