import { contextOf } from '../../model/context.ts';
import type { Channel, Electrolyte, ScoreFamily } from '../../model/kind.ts';
import { indexOfRole, SOLVENTS } from '../../model/substances.ts';
import { exp10, ratio, sum } from '../../numerics/math.ts';
import { type Acid, precipitate, speciate } from './equilibria.ts';
import type { ObservationContext } from './laws.ts';
import { concentrationsIn } from './sample.ts';

const PKW = 14;
/** The concentration of weak acid at which a sample tells most. */
const BEST_ACID_MOL_L = 0.25;

export interface Acidity {
  readonly pH: number;
  readonly dissociation: number;
  readonly precipitation: number;
  readonly residual: number;
  readonly confidence: number;
}

/** The solutes as acids, the reactant first. Solvents shift their pKa by mole fraction; brine counts as water. */
function soluteAcids({ laws, world, vessel }: ObservationContext): Acid[] {
  const { liquid_mol } = vessel.batch;
  const shift = ratio(sum(SOLVENTS.map((solvent, i) => liquid_mol[i] * laws.pKa_shift[solvent])), sum(liquid_mol));
  const reactant = indexOfRole(world.species, 'reactant');
  const acids: Acid[] = [];
  concentrationsIn(vessel).forEach((total_mol_L, i) => {
    const { id } = world.species[i];
    const row = laws.acidity[id];
    // An ion came with its counter-ion, so only the protons that it gives up count.
    const acid = row && { total_mol_L, charge: 0, pKa: [row.pKa + shift] };
    if (acid && i === reactant) acids.unshift(acid);
    else if (acid && total_mol_L > 0) acids.push(acid);
  });
  return acids;
}

function electrolytesIn(context: ObservationContext): Electrolyte[] {
  return context.world.stages.flatMap((stage) => stage.kind.electrolyte?.(contextOf(stage, context)) ?? []);
}

function precipitatedShare(electrolytes: readonly Electrolyte[]): number {
  const salts = electrolytes.flatMap(({ salt }) => salt ?? []);
  const solid = sum(salts.map(({ total_mol_L, Ksp }) => precipitate(1, 1, total_mol_L, total_mol_L, Ksp)));
  return ratio(solid, sum(salts.map((salt) => salt.total_mol_L)));
}

/** 1 at half dissociation, where the pH is the pKa, and at the best concentration. */
function informativeness(dissociation: number, acid_mol_L: number): number {
  const strength = acid_mol_L / BEST_ACID_MOL_L;
  return (4 * dissociation * (1 - dissociation) * 2 * strength) / (1 + strength * strength);
}

function solveAcidity(context: ObservationContext): Acidity {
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
    dissociation,
    precipitation: inCell ? precipitatedShare(electrolytes) : ratio(solid_mol_L, acid_mol_L),
    residual,
    confidence: inCell ? 1 - residual : informativeness(dissociation, acid_mol_L),
  };
}

// The channels of one measurement share a context, and so share one solution.
const solved = new WeakMap<ObservationContext, Acidity>();

export function acidityOf(context: ObservationContext): Acidity {
  const acidity = solved.get(context) ?? solveAcidity(context);
  solved.set(context, acidity);
  return acidity;
}

export const PH_CHANNELS: readonly Channel<ObservationContext>[] = [
  {
    name: 'pH_normalized',
    meaning: 'The pH of the liquid, divided by 14.',
    noise: { ph_meter: 0.004, final_assay: 0.002 },
    read: (context) => acidityOf(context).pH / PKW,
  },
  {
    name: 'acid_dissociation_fraction',
    meaning: 'The share of the dissolved reagent that is ionised.',
    noise: { ph_meter: 0.015, final_assay: 0.006 },
    read: (context) => acidityOf(context).dissociation,
  },
  {
    name: 'precipitation_signal',
    meaning: 'The share of the reagent that comes out of a sample as a salt. In a cell: the share of its salt.',
    noise: { ph_meter: 0.02, final_assay: 0.006 },
    read: (context) => acidityOf(context).precipitation,
  },
  {
    name: 'equilibrium_residual',
    meaning: 'What is left of the charge balance, relative to all that is dissolved.',
    noise: { ph_meter: 0.01, final_assay: 0.004 },
    read: (context) => acidityOf(context).residual,
  },
  {
    name: 'equilibrium_confidence',
    meaning: 'How much the sample tells: most at half dissociation and 0.25 mol/L. In a cell: 1 less the residual.',
    noise: { ph_meter: 0.012, final_assay: 0.006 },
    read: (context) => acidityOf(context).confidence,
  },
];

export const EQUILIBRIUM_SCORE: ScoreFamily = {
  family: 'equilibrium_characterization',
  rank: 4,
  chosenBy: PH_CHANNELS.map((channel) => channel.name),
  weights: {
    equilibrium_confidence: 0.45,
    acid_dissociation_fraction: 0.2,
    precipitation_signal: 0.15,
    pH_normalized: 0.1,
    equilibrium_residual: -0.25,
  },
};
