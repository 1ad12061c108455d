import { speciate } from '../../../components/observation/equilibria.ts';
import {
  type Acidity,
  electrolytesIn,
  informativeness,
  once,
  precipitatedShare,
} from '../../../components/observation/equilibrium-channels.ts';
import type { ObservationContext } from '../../../components/observation/laws.ts';
import { type Acid, PKW } from '../../../model/ionization.ts';
import { indexOfRole, SOLVENTS } from '../../../model/substances.ts';
import { exp10, ratio, sum } from '../../../numerics/math.ts';
import { concentrationsIn } from './sample.ts';

/** The solutes as acids, the reactant first. Solvents shift their pKa by mole fraction; brine counts as water. */
function soluteAcids({ laws, world, vessel }: ObservationContext): Acid[] {
  const { liquid_mol } = vessel.batch;
  const shift = ratio(sum(SOLVENTS.map((solvent, i) => liquid_mol[i] * laws.pKa_shift[solvent])), sum(liquid_mol));
  const reactant = indexOfRole(world.species, 'reactant');
  const acids: Acid[] = [];
  concentrationsIn(vessel).forEach((total_mol_L, i) => {
    const { id } = world.species[i];
    const pKa = laws.acidity[id]?.pKa;
    // An ion came with its counter-ion, so only the protons that it gives up count.
    const acid = pKa !== undefined && { total_mol_L, charge: 0, pKa: [pKa + shift] };
    if (acid && i === reactant) acids.unshift(acid);
    else if (acid && total_mol_L > 0) acids.push(acid);
  });
  return acids;
}

function solveAcidity(context: ObservationContext): Acidity & { readonly pH: number } {
  const { medium } = context.laws;
  const electrolytes = electrolytesIn(context);
  const inCell = electrolytes.length > 0;
  const acids = [...soluteAcids(context), ...electrolytes.flatMap((electrolyte) => electrolyte.acids)];
  const strongIon_mol_L = medium.alkalinity_mol_L + sum(electrolytes.map((entry) => entry.strongIon_mol_L));
  const acid_mol_L = acids[0]?.total_mol_L ?? 0;
  const { pH, ionised, solid_mol_L, imbalance_mol_L } = speciate({
    acids,
    strongIon_mol_L,
    pKw: PKW,
    ...(acid_mol_L > 0 && { salt: medium }),
  });
  const scale_mol_L = sum(acids.map((acid) => acid.total_mol_L)) + Math.abs(strongIon_mol_L) + exp10(-pH);
  const residual = Math.abs(imbalance_mol_L) / scale_mol_L;
  const dissociation = acid_mol_L > 0 ? ionised : 0;
  return {
    pH,
    pH_normalized: pH / PKW,
    dissociation,
    precipitation: inCell ? precipitatedShare(electrolytes) : ratio(solid_mol_L, acid_mol_L),
    residual,
    confidence: inCell ? 1 - residual : informativeness(dissociation, acid_mol_L),
  };
}

export const acidityOf = once(solveAcidity);
