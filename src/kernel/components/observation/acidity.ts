// The pH of an ideal solution. Ionization changes no amount: it is solved for whenever someone looks.

import { type Acid, acidOf, PKW, strongBaseIn } from '../../model/ionization.ts';
import { indexOfRole, SOLVENTS } from '../../model/substances.ts';
import { fluxNow } from '../../model/time.ts';
import { clamp, ratio, sum } from '../../numerics/math.ts';
import { PH_RANGE, type Speciation, speciate } from './equilibria.ts';
import { type Acidity, electrolytesIn, informativeness, once, precipitatedShare } from './equilibrium-channels.ts';
import type { ObservationContext } from './laws.ts';
import { concentrationsIn } from './sample.ts';

const MINUTE_S = 60;

/** What the solvents add to a pKa, by their mole fractions in the liquid. */
function solventShift({ laws, world, vessel }: ObservationContext): number {
  const liquid_mol = world.species.map(({ volume_L_mol }, i) => (volume_L_mol ? vessel.batch.mol[i] : 0));
  const shifts = world.species.map(({ row }, i) => {
    const solvent = SOLVENTS.find((name) => name === row);
    return solvent ? liquid_mol[i] * laws.pKa_shift[solvent] : 0;
  });
  return ratio(sum(shifts), sum(liquid_mol));
}

interface Solved extends Speciation {
  /** Of the reactant, if it is an acid of the kind whose anion `medium` precipitates. */
  readonly reagent_mol_L: number;
}

/**
 * The charge balance, less the sum of the charges as written. That sum is 0 in a neutral batch, and an ion that was
 * charged alone came with an inert counter-ion. So an OH⁻ as written counts as a strong base, and an H⁺ as a strong acid.
 */
const solutionOf = once((context): Solved => {
  const { laws, world, vessel } = context;
  const shift = solventShift(context);
  const reactant = indexOfRole(world.species, 'reactant');
  const electrolytes = electrolytesIn(context);
  const acids: Acid[] = electrolytes.flatMap((entry) => entry.acids);
  let strongIon_mol_L = laws.medium.alkalinity_mol_L + sum(electrolytes.map((entry) => entry.strongIon_mol_L));
  let reagent_mol_L = 0;
  for (const [i, c_mol_L] of concentrationsIn(vessel).entries()) {
    const species = world.species[i];
    const acid = acidOf(species, c_mol_L, laws.acidity[species.id]?.pKa, shift);
    const hydroxide = strongBaseIn(species);
    if (hydroxide !== undefined) strongIon_mol_L += hydroxide * c_mol_L;
    else if (i === reactant && acid.charge === 0 && acid.pKa.length === 1) {
      acids.unshift(acid);
      reagent_mol_L = c_mol_L;
    } else if (c_mol_L > 0 && acid.pKa.length > 0) acids.push(acid);
  }
  const salt = reagent_mol_L > 0 && { salt: laws.medium };
  const solved = speciate({ acids, strongIon_mol_L, pKw: PKW, ...salt });
  if (!Number.isNaN(solved.pH)) return { ...solved, reagent_mol_L };
  // Only a residue with next to no liquid lies off the scale.
  const isBasic = strongIon_mol_L + sum(acids.map((acid) => acid.total_mol_L * acid.charge)) > 0;
  return { pH: PH_RANGE[Number(isBasic)], ionised: Number(isBasic), solid_mol_L: 0, imbalance_mol_L: 0, reagent_mol_L };
});

export function pHOf(context: ObservationContext): number {
  return solutionOf(context).pH;
}

export function normalizedPh(context: ObservationContext): number {
  return clamp(pHOf(context) / PKW, 0, 1);
}

/** The share of the solutes that a minute at the present rates would convert. */
function unrest(context: ObservationContext): number {
  const { mol } = fluxNow(context);
  const solutes = context.world.species.flatMap(({ role }, i) => (role === 'spectator' ? [] : i));
  const consumed_mol = MINUTE_S * sum(solutes.map((i) => Math.max(0, -mol[i])));
  return clamp(ratio(consumed_mol, sum(solutes.map((i) => context.vessel.batch.mol[i]))), 0, 1);
}

export const acidityOf = once((context): Acidity => {
  const { ionised, solid_mol_L, reagent_mol_L } = solutionOf(context);
  const electrolytes = electrolytesIn(context);
  const inCell = electrolytes.length > 0;
  const dissociation = reagent_mol_L > 0 ? ionised : 0;
  const residual = unrest(context);
  return {
    pH_normalized: normalizedPh(context),
    dissociation,
    precipitation: inCell ? precipitatedShare(electrolytes) : ratio(solid_mol_L, reagent_mol_L),
    residual,
    confidence: inCell ? 1 - residual : informativeness(dissociation, reagent_mol_L),
  };
});
