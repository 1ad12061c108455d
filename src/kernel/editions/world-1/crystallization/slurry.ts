// The crystals as they lie in the vessel: the kind's state, and the moves between solid and liquor.

import { molPerCube, type Solubility, solubilityAt } from '../../../components/crystallization/kinetics.ts';
import type { CrystallizationParameters } from '../../../components/crystallization/laws.ts';
import { type Population, shrunk } from '../../../components/crystallization/population.ts';
import type { Harvest } from '../../../components/crystallization/readings.ts';
import { type Context, withState } from '../../../model/context.ts';
import { withHeat } from '../../../model/handling.ts';
import { minus, plus, purityOf, type Stream, scaled, solventVolume } from '../../../model/stream.ts';
import { indexOfRole, LIQUID_PROPERTIES, LIQUIDS } from '../../../model/substances.ts';
import { AMBIENT_K, type Vessel, vesselWith } from '../../../model/vessel.ts';
import { exp, ln, ratio, sum } from '../../../numerics/math.ts';
import type { CrystallizationLaws } from './laws.ts';

export interface CrystallizationState {
  readonly population: Population;
  /** All the seed that was added. */
  readonly seed_g: number;
  /** The seed's part of the product on the bench, which yields leave out. */
  readonly seed_mol: number;
  /** What the last filtration caught, until crystallization starts again. */
  readonly cake: Harvest | null;
}

export type CrystallizationContext = Context<CrystallizationParameters, CrystallizationLaws, CrystallizationState>;

/** A liquor this close to saturation dissolves nothing, so the solver's last digits do not count. */
const SATURATED = 1e-5;

export function productIndex({ world }: CrystallizationContext): number {
  return indexOfRole(world.species, 'product');
}

export function productMolarMass(context: CrystallizationContext): number {
  return context.world.species[productIndex(context)].molarMass_kg_mol;
}

export function crystalMolPerCube(context: CrystallizationContext): number {
  return molPerCube(context.laws, productMolarMass(context));
}

/** In mixed solvents, ln c* is the average by volume. */
export function solubilityIn({ laws, vessel: { batch } }: CrystallizationContext): Solubility {
  const terms = LIQUIDS.map(
    (liquid, i) => batch.liquid_mol[i] * LIQUID_PROPERTIES[i].molarVolume_L_mol * ln(laws.solubility_mol_L[liquid]),
  );
  return { ref: exp(ratio(sum(terms), solventVolume(batch))), T_ref_K: AMBIENT_K, dH_J_mol: laws.dH_solution_J_mol };
}

export function saturatedMol(context: CrystallizationContext, temperature_K: number): number {
  return solventVolume(context.vessel.batch) * solubilityAt(solubilityIn(context), temperature_K);
}

/** Moves solutes from the liquor to the solid, or back if negative. The jacket takes the heat of crystallization. */
export function deposit(context: CrystallizationContext, solutes: Stream, population: Population): Vessel {
  const { vessel, laws, state } = context;
  const latent_J = laws.dH_solution_J_mol * solutes.mol[productIndex(context)];
  const moved = vesselWith(vessel, { batch: minus(vessel.batch, solutes), solid: plus(vessel.solid, solutes) });
  return withState(context, withHeat(moved, { latent_J, jacket_J: -latent_J }), { ...state, population });
}

/** Crystals shrink until the liquor is saturated at `temperature_K`, and release their impurity in proportion. */
export function redissolve(context: CrystallizationContext, temperature_K = context.vessel.temperature_K): Vessel {
  const { vessel, state } = context;
  const product = productIndex(context);
  if (!(vessel.solid.mol[product] > 0)) return vessel;
  const saturated_mol = saturatedMol(context, temperature_K);
  const room_mol = saturated_mol - vessel.batch.mol[product];
  if (room_mol <= SATURATED * saturated_mol) return vessel;
  const share = Math.min(1, room_mol / vessel.solid.mol[product]);
  return deposit(context, scaled(vessel.solid, -share), shrunk(state.population, 1 - share));
}

/** The crystals as they would be assayed together with `liquor`. The yield leaves out the seed and the liquor. */
export function harvestOf(context: CrystallizationContext, liquor?: Stream): Harvest {
  const { world, vessel, state } = context;
  const product = productIndex(context);
  const filtrate: Stream | undefined = vessel.bench.filtrate;
  const grown_mol = vessel.solid.mol[product] - state.seed_mol;
  const offered_mol = grown_mol + vessel.batch.mol[product] + (filtrate?.mol[product] ?? 0);
  return {
    yield: Math.max(0, ratio(grown_mol, offered_mol)),
    purity: purityOf(world.species, liquor ? plus(vessel.solid, liquor) : vessel.solid),
    population: state.population,
  };
}
