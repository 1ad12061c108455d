import type { Context } from '../../model/context.ts';
import type { CrystallizationLaws, CrystallizationParameters } from './laws.ts';
import { multiplied, NO_CRYSTALS, type Population, together } from './population.ts';
import type { Harvest } from './readings.ts';

export interface Ramp {
  readonly from_K: number;
  readonly to_K: number;
  readonly duration_s: number;
}

export interface CrystallizationState {
  readonly population: Population;
  /** All the seed that the agent has added to this vessel. */
  readonly seed_g: number;
  /** The seed's part of the product, which yields leave out. */
  readonly seed_mol: number;
  /** The product that has left in filtrates, wherever they are now. */
  readonly filtrate_mol: number;
  /** The liquor that the last filtration could not drain from these crystals. */
  readonly wet_L: number;
  /** The cake as it was handed to a later stage, until crystallization starts again. */
  readonly delivered: Harvest | null;
  /** The last one that was asked for. */
  readonly ramp: Ramp | null;
}

export type CrystallizationContext = Context<CrystallizationParameters, CrystallizationLaws, CrystallizationState>;

export const EMPTY: CrystallizationState = {
  population: NO_CRYSTALS,
  seed_g: 0,
  seed_mol: 0,
  filtrate_mol: 0,
  wet_L: 0,
  delivered: null,
  ramp: null,
};

/** The state that goes with a share of the vessel's contents. */
export function portion(state: CrystallizationState, share: number): CrystallizationState {
  return {
    ...state,
    population: multiplied(state.population, share),
    seed_mol: state.seed_mol * share,
    filtrate_mol: state.filtrate_mol * share,
    wet_L: state.wet_L * share,
  };
}

/** The state once a portion from another vessel has arrived. */
export function merged(state: CrystallizationState, arriving: CrystallizationState): CrystallizationState {
  return {
    ...state,
    population: together(state.population, arriving.population),
    seed_mol: state.seed_mol + arriving.seed_mol,
    filtrate_mol: state.filtrate_mol + arriving.filtrate_mol,
    wet_L: state.wet_L + arriving.wet_L,
  };
}
