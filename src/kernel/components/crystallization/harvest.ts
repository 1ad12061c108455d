// The crystals in a vessel, as an assay would find them.
import type { Display } from '../../model/display.ts';
import { TRACE, volumeIn } from '../../model/vessel.ts';
import { clamp, ratio, sum } from '../../numerics/math.ts';
import { NO_CRYSTALS } from './population.ts';
import { supersaturation } from './process.ts';
import { displayCrystals, type Harvest } from './readings.ts';
import { soluteOf } from './solute.ts';
import type { CrystallizationContext } from './state.ts';

/** Less solid than this is within the solver's error, and has no purity or size. */
const LEAST_MOL = 1e-9;

export function hasCrystals(context: CrystallizationContext): boolean {
  return context.vessel.solid.mol[soluteOf(context).index] > LEAST_MOL;
}

/** The purity counts the liquor that wets a cake. The yield leaves out that liquor and the seed. */
export function harvestOf(context: CrystallizationContext): Harvest {
  if (!hasCrystals(context)) return { yield: 0, purity: 0, population: NO_CRYSTALS };
  const { vessel, state } = context;
  const { index, impurities } = soluteOf(context);
  const wetting = Math.min(1, ratio(state.wet_L, volumeIn(vessel)));
  const held_mol = (i: number): number => Math.max(0, vessel.solid.mol[i] + wetting * vessel.batch.mol[i]);
  const grown_mol = vessel.solid.mol[index] - state.seed_mol;
  const offered_mol = grown_mol + vessel.batch.mol[index] + state.filtrate_mol;
  return {
    yield: grown_mol > LEAST_MOL ? clamp(grown_mol / offered_mol, 0, 1) : 0,
    purity: held_mol(index) / (held_mol(index) + sum(impurities.map(held_mol))),
    population: state.population,
  };
}

export function crystalsOf(context: CrystallizationContext): Harvest {
  return context.state.delivered ?? harvestOf(context);
}

export function display(context: CrystallizationContext): Display {
  const { batch, temperature_K } = context.vessel;
  const liquor = { mol: batch.mol, volume_L: volumeIn(context.vessel), temperature_K };
  return displayCrystals(
    crystalsOf(context),
    liquor.volume_L > TRACE ? supersaturation(soluteOf(context), liquor) : undefined,
  );
}
