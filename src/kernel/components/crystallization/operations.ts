import { ok } from '../../../contract/result.ts';
import { lookingAt, withState } from '../../model/context.ts';
import { charge, setAside } from '../../model/handling.ts';
import {
  durationField,
  hours,
  numberField,
  type Operation,
  operationsOf,
  TEMPERATURE_ALIASES,
} from '../../model/operation.ts';
import { hasVolume, notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import { pureStream, scaled } from '../../model/stream.ts';
import { passTime } from '../../model/time.ts';
import { type Vessel, volumeIn } from '../../model/vessel.ts';
import { phrase, type Words } from '../../model/words.ts';
import { ratio } from '../../numerics/math.ts';
import { harvestOf, hasCrystals } from './harvest.ts';
import type { Bounds } from './laws.ts';
import { settled } from './slurry.ts';
import { soluteOf } from './solute.ts';
import type { CrystallizationContext } from './state.ts';

const operation = operationsOf<CrystallizationContext>();

export const FILTRATE = 'filtrate';
export const FILTERING_S = 480;
/** Forgives the rounding of seed portions that add up to the cap. */
const ROUNDING_G = 1e-12;

export function tooMuchSeed(seed_g: number, more_g: number, most_g: number): Words | undefined {
  if (seed_g + more_g <= most_g + ROUNDING_G) return undefined;
  const text = `An experiment may use ${most_g} g of seed in all, and ${Number(seed_g.toPrecision(6))} g is in already.`;
  return phrase('too_much_seed', text, { seed_g });
}

function seedCrystals({ seed_g: { min, max } }: Bounds): Operation<CrystallizationContext> {
  return operation({
    name: 'seed_crystals',
    index: 16,
    summary: 'Add seed crystals of the product. They dissolve if the liquid is not yet saturated.',
    fields: { seed_mass_g: numberField('g', min, max, 0.008) },
    preconditions: [hasVolume, notTerminated],
    refuses: ({ state }, { seed_mass_g }) => tooMuchSeed(state.seed_g, seed_mass_g, max),
    stock: { name: 'seed_g', field: 'seed_mass_g' },
    apply(context, { seed_mass_g }) {
      const {
        state,
        world: { species },
      } = context;
      const { index } = soluteOf(context);
      const seed_mol = seed_mass_g / 1000 / species[index].molarMass_kg_mol;
      const seeded = withState(context, charge(context.vessel, pureStream(species.length, index, seed_mol), 'solid'), {
        ...state,
        seed_g: state.seed_g + seed_mass_g,
        seed_mol: state.seed_mol + seed_mol,
        delivered: null,
      });
      const vessel = settled(lookingAt(context, seeded));
      return ok({
        vessel,
        cost: 0.012 + 0.2 * seed_mass_g,
        events: vessel.solid.mol[index] > 0 ? [] : ['seed_dissolved'],
      });
    },
  });
}

function coolCrystallize({ target_K, longest_s }: Bounds): Operation<CrystallizationContext> {
  return operation({
    name: 'cool_crystallize',
    index: 17,
    summary:
      'Cool the batch along a straight ramp, by at most 0.25 K/s. Slow cooling on seed grows larger and purer crystals.',
    fields: {
      target_temperature_K: numberField('K', target_K.min, target_K.max, 278),
      duration_s: { ...durationField(3600), max: longest_s },
    },
    aliases: TEMPERATURE_ALIASES,
    preconditions: OPEN_BATCH,
    provides: ['thermal_step'],
    apply(context, { target_temperature_K: to_K, duration_s }) {
      const from_K = context.vessel.temperature_K;
      const started = withState(context, context.vessel, {
        ...context.state,
        delivered: null,
        ramp: { from_K, to_K, duration_s },
      });
      const passed = passTime(lookingAt(context, started), duration_s, {
        temperatureAt: (time_s) => to_K + (from_K - to_K) * (1 - time_s / duration_s),
      });
      if (!passed.ok) return passed;
      const cooled = passed.value.context;
      return ok({
        vessel: cooled.vessel,
        cost: 0.018 + 0.03 * hours(duration_s),
        events: hasCrystals(cooled) ? [] : ['no_crystals'],
      });
    },
  });
}

/** A cake holds no more liquor than its own volume, and to filter it again does not make it drier. */
function drained(context: CrystallizationContext): Vessel {
  const { vessel, laws, state } = context;
  const liquor_L = volumeIn(vessel);
  const crystals_L = 1000 * laws.shape_factor * state.population.moments[3];
  const wet_L = Math.min(liquor_L, crystals_L, Math.max(state.wet_L, laws.liquor_retained * liquor_L));
  const filtrate = scaled(vessel.batch, 1 - ratio(wet_L, liquor_L));
  const filtrate_mol = state.filtrate_mol + filtrate.mol[soluteOf(context).index];
  return withState(context, setAside(vessel, FILTRATE, filtrate), { ...state, wet_L, filtrate_mol });
}

function feedsLaterStage({ world, kind }: CrystallizationContext): boolean {
  return world.stages.some((stage) => !stage.kind.observes && stage.links.upstream.includes(kind.name));
}

const filterCrystals = operation({
  name: 'filter_crystals',
  index: 18,
  summary: 'Keep the crystals with the liquor that wets them, and set the filtrate aside.',
  fields: {},
  preconditions: OPEN_BATCH,
  demand: () => ({ time_s: FILTERING_S }),
  apply(context) {
    const passed = passTime(context, FILTERING_S);
    if (!passed.ok) return passed;
    const cake = lookingAt(context, drained(passed.value.context));
    const delivered = feedsLaterStage(cake) ? harvestOf(cake) : null;
    return ok({
      vessel: withState(cake, cake.vessel, { ...cake.state, delivered }),
      cost: 0.026,
      events: hasCrystals(cake) ? [] : ['no_crystals'],
    });
  },
});

export function operationsWithin(bounds: Bounds): Operation<CrystallizationContext>[] {
  return [seedCrystals(bounds), coolCrystallize(bounds), filterCrystals];
}
