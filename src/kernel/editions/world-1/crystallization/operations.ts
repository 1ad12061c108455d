import { ok, type Result } from '../../../../contract/result.ts';
import { FILTERING_S, tooMuchSeed } from '../../../components/crystallization/operations.ts';
import { NO_CRYSTALS, withSeed } from '../../../components/crystallization/population.ts';
import { ratesIn } from '../../../model/chemistry.ts';
import { lookingAt, withState } from '../../../model/context.ts';
import { CRYSTALS, SUPERSATURATION } from '../../../model/curves.ts';
import { bringTo, charge, setAside } from '../../../model/handling.ts';
import {
  durationField,
  energyCost,
  hours,
  numberField,
  operationsOf,
  type Precondition,
  TEMPERATURE_ALIASES,
} from '../../../model/operation.ts';
import { after, hasVolume, notTerminated, OPEN_BATCH } from '../../../model/preconditions.ts';
import { minus, type Stream, scaled, soluteStream, solventVolume } from '../../../model/stream.ts';
import { CONTAMINANTS, molOfRoles } from '../../../model/substances.ts';
import { TRACE, type Vessel, vesselWith } from '../../../model/vessel.ts';
import { phrase } from '../../../model/words.ts';
import { ratio } from '../../../numerics/math.ts';
import { standFor } from '../time.ts';
import { type Crop, cool } from './cooling.ts';
import {
  type CrystallizationContext,
  crystalMolPerCube,
  deposit,
  harvestOf,
  productIndex,
  productMolarMass,
  redissolve,
  solubilityIn,
} from './slurry.ts';

const operation = operationsOf<CrystallizationContext>();

const SEED_G = { min: 1e-6, max: 0.05 };
const TARGET_K = { min: 250, max: 330 };
const EFFECTIVE_SEED_G = 6.28e-6;
const HOTTEST_START_K = 430;
const FASTEST_K_S = 0.25;
/** An unquenched batch reacts and crystallizes in turn, over this many slices of the ramp. */
const REACTING_SLICES = 12;
const ROUNDING = 1e-12;

export const seedCrystals = operation({
  name: 'seed_crystals',
  index: 16,
  summary: 'Add seed crystals of the product. They dissolve if the liquid is not yet saturated.',
  fields: { seed_mass_g: numberField('g', SEED_G.min, SEED_G.max, 0.008) },
  preconditions: [hasVolume, notTerminated],
  refuses: ({ state }, { seed_mass_g }) => tooMuchSeed(state.seed_g, seed_mass_g, SEED_G.max),
  stock: { name: 'seed_g', field: 'seed_mass_g' },
  apply(context, { seed_mass_g }) {
    const { state, laws, world } = context;
    const seed_mol = seed_mass_g / 1000 / productMolarMass(context);
    const seed = soluteStream(world.species.map(({ role }) => (role === 'product' ? seed_mol : 0)));
    const seeded = withState(context, charge(context.vessel, seed, 'solid'), {
      population: withSeed(state.population, laws.seed_size_m, seed_mol / crystalMolPerCube(context)),
      seed_g: state.seed_g + seed_mass_g,
      seed_mol: state.seed_mol + seed_mol,
      cake: null,
    });
    const vessel = redissolve(lookingAt(context, seeded));
    const events = vessel.solid.mol[productIndex(context)] > 0 ? [] : ['seed_dissolved'];
    return ok({ vessel, cost: 0.012 + 0.2 * seed_mass_g, events });
  },
});

/** The product and the trapped impurities that a crop has taken from the liquor. */
function depositOf({ world, vessel }: CrystallizationContext, crop: Crop): Stream {
  const trapped = ratio(crop.occluded_mol, molOfRoles(world.species, vessel.batch.mol, ...CONTAMINANTS));
  return soluteStream(
    world.species.map(({ role }, i) => {
      if (role === 'product') return crop.crystal_mol - vessel.solid.mol[i];
      return CONTAMINANTS.includes(role) ? trapped * vessel.batch.mol[i] : 0;
    }),
  );
}

/** One stretch of the ramp, which begins `offset_s` into the operation. */
function coolSlice(start: CrystallizationContext, end_K: number, slice_s: number, offset_s: number): Result<Vessel> {
  const start_K = start.vessel.temperature_K;
  const reacted = standFor(start, slice_s, (start_K + end_K) / 2);
  if (!reacted.ok) return reacted;
  const context = lookingAt(start, redissolve(lookingAt(start, reacted.value)));
  const { world, vessel, laws, state, trace } = context;
  const volume_L = solventVolume(vessel.batch);
  if (volume_L <= TRACE) return ok(bringTo(vessel, end_K, 'jacket_J'));
  const mol = vessel.batch.mol.map((n, i) => n + vessel.solid.mol[i]);
  const crop = cool({
    kinetics: laws,
    solubility: solubilityIn(context),
    mol_per_m3: crystalMolPerCube(context),
    population: state.population,
    volume_L,
    dissolved_mol: vessel.batch.mol[productIndex(context)],
    impurity_mol: molOfRoles(world.species, vessel.batch.mol, ...CONTAMINANTS),
    start_K,
    end_K,
    ramp_s: slice_s,
    duration_s: slice_s,
    watch:
      trace &&
      ((time_s, { temperature_K, supersaturation, crystal_mol }): void => {
        const curves = [
          { ...SUPERSATURATION, value: supersaturation },
          { ...CRYSTALS, value: 1000 * crystal_mol },
        ];
        const solid_mol = vessel.solid.mol.with(productIndex(context), crystal_mol);
        trace({ time_s: offset_s + time_s, temperature_K, mol, solid_mol, curves });
      }),
  });
  if (!crop.ok) return crop;
  return ok(bringTo(deposit(context, depositOf(context, crop.value), crop.value.population), end_K, 'jacket_J'));
}

const startsInDomain: Precondition = {
  name: 'cool_crystallize_reference_temperature_in_solubility_domain',
  reason: `Cooling must start between ${TARGET_K.min} and ${HOTTEST_START_K} K. Let the batch cool, or quench it.`,
  holds: ({ vessel }) => vessel.temperature_K >= TARGET_K.min - 1e-6 && vessel.temperature_K <= HOTTEST_START_K,
};

const seedIsEffective: Precondition = {
  name: 'cool_crystallize_seed_population_effective',
  reason: `The seed is too little to count. Bring it to at least ${EFFECTIVE_SEED_G} g.`,
  holds: (context) => {
    const { seed_g } = (context as CrystallizationContext).state;
    return seed_g === 0 || seed_g >= EFFECTIVE_SEED_G;
  },
};

export const coolCrystallize = operation({
  name: 'cool_crystallize',
  index: 17,
  summary: 'Cool the batch along a straight ramp. Slow cooling on seed grows larger and purer crystals.',
  fields: { target_temperature_K: numberField('K', TARGET_K.min, TARGET_K.max, 278), duration_s: durationField(3600) },
  aliases: TEMPERATURE_ALIASES,
  preconditions: [
    ...OPEN_BATCH,
    after(
      'cool_crystallize_requires_reaction_or_seed',
      ['reacted', 'seed_crystals'],
      'There is nothing to crystallize yet. Run the reaction or add seed first.',
    ),
    startsInDomain,
    seedIsEffective,
  ],
  provides: ['thermal_step'],
  refuses({ vessel }, { target_temperature_K, duration_s }) {
    const drop_K = vessel.temperature_K - target_temperature_K;
    if (drop_K < -1e-6)
      return phrase('cooling_upward', 'The target is above the temperature of the batch. Choose a lower one.');
    if (drop_K <= FASTEST_K_S * duration_s + ROUNDING) return undefined;
    return phrase(
      'cooling_too_fast',
      `The jacket cools by at most ${FASTEST_K_S} K/s. Allow more time, or choose a higher target.`,
    );
  },
  apply(context, { target_temperature_K, duration_s }) {
    const { temperature_K, heat, time_s } = context.vessel;
    const slices = ratesIn(context) ? REACTING_SLICES : 1;
    const slice_s = duration_s / slices;
    let vessel = withState(context, context.vessel, { ...context.state, cake: null });
    for (let slice = 0; slice < slices; slice++) {
      const end_K = target_temperature_K + ((temperature_K - target_temperature_K) * (slices - 1 - slice)) / slices;
      const cooled = coolSlice(lookingAt(context, vessel), end_K, slice_s, slice * slice_s);
      if (!cooled.ok) return cooled;
      vessel = cooled.value;
    }
    return ok({
      vessel: vesselWith(vessel, { time_s: time_s + duration_s }),
      cost: 0.018 + 0.018 * hours(duration_s) + energyCost(vessel.heat.jacket_J - heat.jacket_J),
      events: vessel.solid.mol[productIndex(context)] > 0 ? [] : ['no_crystals'],
    });
  },
});

/** The batch becomes the wet cake, counted as dissolved so that any later stage can work on it. */
function filtered(context: CrystallizationContext): Vessel {
  const { vessel, laws, state } = context;
  const crystals_L = 1000 * laws.shape_factor * state.population.moments[3];
  const liquor = scaled(vessel.batch, Math.min(laws.liquor_retained, ratio(crystals_L, solventVolume(vessel.batch))));
  const drained = withState(context, setAside(vessel, 'filtrate', minus(vessel.batch, liquor)), {
    ...state,
    cake: harvestOf(context, liquor),
  });
  return deposit(lookingAt(context, drained), scaled(vessel.solid, -1), NO_CRYSTALS);
}

export const filterCrystals = operation({
  name: 'filter_crystals',
  index: 18,
  summary: 'Keep the crystals with the liquor that wets them, and set the filtrate aside.',
  fields: {},
  preconditions: [
    ...OPEN_BATCH,
    after(
      'filter_requires_crystallization',
      ['cool_crystallize', 'seed_crystals'],
      'There is nothing to filter yet. Use cool_crystallize first.',
    ),
  ],
  demand: () => ({ time_s: FILTERING_S }),
  apply(context) {
    const stood = standFor(context, FILTERING_S);
    if (!stood.ok) return stood;
    const slurry = lookingAt(context, redissolve(lookingAt(context, stood.value)));
    return ok({ vessel: context.state.cake ? stood.value : filtered(slurry), cost: 0.026 });
  },
});
