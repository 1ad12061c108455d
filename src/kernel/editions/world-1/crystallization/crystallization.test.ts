import { describe, expect, it } from 'vitest';
import { compiled, documentOf, play, worldOf } from '../../../../study/testing.ts';
import {
  finesFraction,
  NO_CRYSTALS,
  quantile_um,
  shrunk,
  withSeed,
} from '../../../components/crystallization/population.ts';
import { solventVolume } from '../../../model/stream.ts';

const world = compiled(worldOf(['reaction', 'thermal', 'crystallization', 'observation']));
const FILTER = { operation: 'filter_crystals' };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

const seed = (seed_mass_g) => ({ operation: 'seed_crystals', seed_mass_g });
const cool = (target_temperature_K, duration_s) => ({
  operation: 'cool_crystallize',
  target_temperature_K,
  duration_s,
});
const heat = (target_temperature_K, duration_s) => ({
  operation: 'heat',
  target_temperature_K,
  duration_s,
  stirring_speed_rpm: 700,
});

function reacted(amount_mol = 0.014) {
  return [
    { operation: 'add_solvent', solvent: 'acetonitrile', volume_L: 0.025 },
    { operation: 'add_reagent', amount_mol },
    { operation: 'add_catalyst', catalyst: 'cat_b', catalyst_amount_mol: 0.0003 },
    heat(365, 2400),
    { operation: 'quench' },
  ];
}

function assayed(...actions) {
  const played = play(world, [...actions, ...ASSAY]);
  expect(new Set(played.statuses)).toEqual(new Set(['committed']));
  return played;
}

const slurry = [...reacted(), seed(0.01), cool(275, 10_000)];

describe('cooling', () => {
  const slow = assayed(...slurry).truth;

  it('grows larger and purer crystals when it is slow', () => {
    const fast = assayed(...reacted(), seed(0.01), cool(275, 600)).truth;
    expect(slow.crystal_size).toBeGreaterThan(fast.crystal_size);
    expect(slow.crystal_purity).toBeGreaterThan(fast.crystal_purity);
    expect(slow.crystal_fines_fraction).toBeLessThan(fast.crystal_fines_fraction);
  });

  it('yields more when it ends colder', () => {
    const mild = assayed(...reacted(), seed(0.01), cool(300, 10_000)).truth;
    expect(slow.crystal_yield).toBeGreaterThan(mild.crystal_yield + 0.1);
  });

  it('gives an empty product from a dilute batch, which dissolves the seed', () => {
    const { truth, vessel } = assayed(...reacted(0.001), seed(0.005), cool(290, 3600), FILTER);
    expect(truth).toMatchObject({ crystal_yield: 0, crystal_purity: 0, crystal_size: 0, crystal_csd_quality: 0 });
    expect(solventVolume(vessel.batch)).toBe(0);
  });

  it('lets an unquenched batch go on reacting', () => {
    const started = [...reacted().slice(0, 3), heat(365, 200)];
    const { truth } = assayed(...started, cool(280, 7200));
    expect(truth.conversion).toBeGreaterThan(assayed(...started).truth.conversion + 0.1);
  });

  it('refuses to warm the batch or to outrun the jacket', () => {
    const { statuses } = play(world, [...reacted(), cool(330, 600), cool(250, 60)]);
    expect(statuses.slice(-2)).toEqual(['validation_failed', 'validation_failed']);
  });

  it('keeps cohorts that agree with the moments', () => {
    const { moments, cohorts } = assayed(...slurry).vessel.stages.crystallization.population;
    for (const k of [1, 3]) {
      const fromCohorts = cohorts.reduce((total, [size_um, share]) => total + share * (size_um * 1e-6) ** k, 0);
      expect(fromCohorts / (moments[k] / moments[0])).toBeCloseTo(1, 1);
    }
  });

  it('is not biased by a sample', () => {
    const { truth } = assayed(...slurry, { operation: 'sample', sample_volume_L: 0.002 });
    expect(truth.crystal_yield).toBeCloseTo(slow.crystal_yield, 9);
  });
});

describe('dissolution', () => {
  it('takes part of the crop on mild warming and all of it on reheating', () => {
    const cold = assayed(...slurry).truth.crystal_yield;
    const warmed = assayed(...slurry, heat(305, 900)).truth.crystal_yield;
    expect(warmed).toBeGreaterThan(0.2);
    expect(warmed).toBeLessThan(cold - 0.1);
    expect(assayed(...slurry, heat(360, 900), heat(280, 900)).truth.crystal_yield).toBe(0);
  });

  it('takes the fines first, and leaves the stated share of the solid', () => {
    const mixed = withSeed(withSeed(NO_CRYSTALS, 1e-4, 1e-6), 5e-6, 1e-8);
    const left = shrunk(mixed, 0.5);
    expect(finesFraction(mixed)).toBeGreaterThan(0.9);
    expect(finesFraction(left)).toBe(0);
    expect(left.moments[3] / mixed.moments[3]).toBeCloseTo(0.5, 9);
    expect(quantile_um(left, 0.5)).toBeCloseTo(100 * Math.cbrt(0.505), 1);
  });
});

describe('filtration', () => {
  const cake = assayed(...slurry, FILTER);

  it('keeps the crystals with a little liquor, which lowers their purity', () => {
    const { truth } = assayed(...slurry);
    expect(cake.truth.crystal_yield).toBeCloseTo(truth.crystal_yield, 9);
    expect(cake.truth.crystal_purity).toBeLessThan(truth.crystal_purity);
    expect(solventVolume(cake.vessel.bench.filtrate)).toBeGreaterThan(20 * solventVolume(cake.vessel.batch));
  });

  it('loses nothing when it is repeated', () => {
    expect(assayed(...slurry, FILTER, FILTER).vessel.batch).toEqual(cake.vessel.batch);
  });

  it('leaves a cake that recrystallizes to a higher purity and a lower yield', () => {
    const { truth } = assayed(...slurry, FILTER, reacted()[0], heat(325, 900), cool(275, 10_000), FILTER);
    expect(truth.crystal_purity).toBeGreaterThan(cake.truth.crystal_purity);
    expect(truth.crystal_yield).toBeLessThan(cake.truth.crystal_yield);
  });
});

it('stays solvable when nearly all of an oil crystallizes', () => {
  const oil = [{ operation: 'add_solvent', solvent: 'water', volume_L: 1e-5 }, ...reacted(0.01).slice(1, 3)];
  const { statuses, vessel } = play(world, [...oil, heat(350, 5000), { operation: 'quench' }, cool(250, 14_400)]);
  expect(statuses.at(-1)).toBe('committed');
  expect(vessel.stages.crystallization.population.moments[3]).toBeGreaterThan(0);
});

describe('after an extraction', () => {
  const series = documentOf('react-extract-crystallize');
  const { reference } = series.protocols;
  const without = (name) => reference.filter(({ operation }) => operation !== name);

  it('waits until a layer has been delivered', () => {
    const early = without('separate_phase');
    const seeding = early.findIndex(({ operation }) => operation === 'seed_crystals');
    expect(play(series, early).statuses[seeding]).toBe('rolled_back');
  });

  it('yields more from an extract that has been concentrated', () => {
    const dilute = play(series, without('concentrate')).truth.crystal_yield;
    expect(play(series, reference).truth.crystal_yield).toBeGreaterThan(dilute + 0.1);
  });
});
