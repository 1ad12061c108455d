// The paper's five readings of a sample's acid–base and solubility equilibria.

import type { Channel, ScoreFamily } from '../../model/channel.ts';
import { contextOf } from '../../model/context.ts';
import type { Electrolyte } from '../../model/kind.ts';
import { ratio, sum } from '../../numerics/math.ts';
import { precipitate } from './equilibria.ts';
import type { ObservationContext } from './laws.ts';

/** The concentration of weak acid at which a sample tells most. */
const BEST_ACID_MOL_L = 0.25;

export interface Acidity {
  readonly pH_normalized: number;
  readonly dissociation: number;
  readonly precipitation: number;
  readonly residual: number;
  readonly confidence: number;
}

export function electrolytesIn(context: ObservationContext): Electrolyte[] {
  return context.world.stages.flatMap((stage) => stage.kind.electrolyte?.(contextOf(stage, context)) ?? []);
}

export function precipitatedShare(electrolytes: readonly Electrolyte[]): number {
  const salts = electrolytes.flatMap(({ salt }) => salt ?? []);
  const solid = sum(salts.map(({ total_mol_L, Ksp }) => precipitate(1, 1, total_mol_L, total_mol_L, Ksp)));
  return ratio(solid, sum(salts.map((salt) => salt.total_mol_L)));
}

/** 1 at half dissociation, where the pH is the pKa, and at the best concentration. */
export function informativeness(dissociation: number, acid_mol_L: number): number {
  const strength = acid_mol_L / BEST_ACID_MOL_L;
  return (4 * dissociation * (1 - dissociation) * 2 * strength) / (1 + strength * strength);
}

/** The channels of one measurement share a context, and so share one solution. */
export function once<T>(solve: (context: ObservationContext) => T): (context: ObservationContext) => T {
  const solved = new WeakMap<ObservationContext, T>();
  return (context) => {
    const solution = solved.get(context) ?? solve(context);
    solved.set(context, solution);
    return solution;
  };
}

export function equilibriumChannels(
  acidityOf: (context: ObservationContext) => Acidity,
): Channel<ObservationContext>[] {
  return [
    {
      name: 'pH_normalized',
      meaning: 'The pH of the liquid, divided by 14.',
      noise: { ph_meter: 0.004, final_assay: 0.002 },
      read: (context) => acidityOf(context).pH_normalized,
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
      meaning: 'How far the batch is from rest: the share of its solutes that the next minute would convert.',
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
}

export const EQUILIBRIUM_SCORE: ScoreFamily = {
  family: 'equilibrium_characterization',
  rank: 4,
  chosenBy: [
    'pH_normalized',
    'acid_dissociation_fraction',
    'precipitation_signal',
    'equilibrium_residual',
    'equilibrium_confidence',
  ],
  weights: {
    equilibrium_confidence: 0.45,
    acid_dissociation_fraction: 0.2,
    precipitation_signal: 0.15,
    pH_normalized: 0.1,
    equilibrium_residual: -0.25,
  },
};
