// What happens to the crystals at once: they are charged, counted and dissolved.
import { lookingAt, withState } from '../../model/context.ts';
import { charge, withHeat } from '../../model/handling.ts';
import { minus, plus, type Stream, scaled, soluteStream } from '../../model/stream.ts';
import { bathed } from '../../model/time.ts';
import { heatCapacity, type Vessel, vesselWith, volumeIn } from '../../model/vessel.ts';
import { findRoot } from '../../numerics/roots.ts';
import { multiplied, NO_CRYSTALS, type Population, shrunk, withSeed } from './population.ts';
import { soluteOf } from './solute.ts';
import type { CrystallizationContext } from './state.ts';

/** A liquor this close to saturation dissolves nothing, so the solver's last digits do not count. */
const SATURATED = 1e-5;
/** A population that is this close to the solid differs from it by rounding alone. */
const ROUNDING = 1e-9;

function populationFor(context: CrystallizationContext): Population {
  const {
    vessel,
    laws,
    state: { population },
  } = context;
  const { index, mol_per_m3 } = soluteOf(context);
  const cubes_m3 = vessel.solid.mol[index] / mol_per_m3;
  if (!(cubes_m3 > 0)) return NO_CRYSTALS;
  const counted_m3 = population.cohorts.length > 0 ? population.moments[3] : 0;
  if (!(counted_m3 > 0)) return withSeed(NO_CRYSTALS, laws.seed_size_m, cubes_m3);
  const share = cubes_m3 / counted_m3;
  if (Math.abs(share - 1) <= ROUNDING) return population;
  if (share > 1) return withSeed(population, laws.seed_size_m, cubes_m3 - counted_m3);
  const left = shrunk(population, share);
  return multiplied(left, left.moments[3] > 0 ? cubes_m3 / left.moments[3] : 0);
}

/** Makes the population account for the solid. What has gone has dissolved, and what has come has the seed's size. */
export function recounted(context: CrystallizationContext): Vessel {
  const { vessel, state } = context;
  const population = populationFor(context);
  if (population === state.population) return vessel;
  return withState(context, vessel, { ...state, population, wet_L: population === NO_CRYSTALS ? 0 : state.wet_L });
}

/** A share of the solid dissolves with its impurities, and takes its heat of solution from the batch or the bath. */
function dissolved(context: CrystallizationContext, share: number): Vessel {
  const { vessel, laws } = context;
  const part = scaled(vessel.solid, share);
  const latent_J = -laws.dH_solution_J_mol * part.mol[soluteOf(context).index];
  const temperature_K = vessel.temperature_K + latent_J / heatCapacity(vessel);
  const moved = vesselWith(vessel, {
    batch: plus(vessel.batch, part),
    solid: minus(vessel.solid, part),
    temperature_K,
  });
  return bathed({ ...context, vessel: withHeat(moved, { latent_J }) });
}

/** Crystals dissolve until the liquor is saturated or none is left. */
export function settled(context: CrystallizationContext): Vessel {
  const { index, solubility_mol_L } = soluteOf(context);
  const room_mol = (vessel: Vessel): number =>
    volumeIn(vessel) * solubility_mol_L(vessel.batch.mol, Math.max(vessel.temperature_K, 1)) - vessel.batch.mol[index];
  const { solid, batch } = context.vessel;
  if (!(solid.mol[index] > 0 && room_mol(context.vessel) > SATURATED * batch.mol[index])) return recounted(context);
  const share = findRoot((guess) => room_mol(dissolved(context, guess)), 0, 1) ?? 1;
  return recounted(lookingAt(context, dissolved(context, share)));
}

/** What is mostly product by mass is a solid, with its impurities inside it. Anything else is a solution. */
export function weighIn(context: CrystallizationContext, portion: Stream): Vessel | undefined {
  const { index, occludable } = soluteOf(context);
  const masses_kg = context.world.species.map(({ molarMass_kg_mol }, i) => molarMass_kg_mol * portion.mol[i]);
  if (masses_kg[index] < Math.max(...masses_kg)) return undefined;
  const solid = soluteStream(portion.mol.map((n, i) => (i === index || occludable.includes(i) ? n : 0)));
  return charge(charge(context.vessel, solid, 'solid'), minus(portion, solid));
}
