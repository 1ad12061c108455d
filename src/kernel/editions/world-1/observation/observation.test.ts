import { describe, expect, test } from 'vitest';
import { compiled, play, worldOf } from '../../../../study/testing.ts';
import { mergeUnresolved } from '../../../components/observation/spectra.ts';

const worldWith = (observation = {}) =>
  compiled(worldOf(['reaction', 'thermal', 'observation'], { laws: { instance: { spread: 0 }, observation } }));
const world = worldWith();
const read = (instrument) => ({ operation: 'measure', instrument });
const solvent = (name = 'water', volume_L = 0.025) => ({ operation: 'add_solvent', solvent: name, volume_L });
const reagent = { operation: 'add_reagent', amount_mol: 0.0025 };
const heat = { operation: 'heat', target_temperature_K: 390, duration_s: 3600, stirring_speed_rpm: 600 };
const lastMeasurement = (chosen, actions) =>
  play(chosen, actions).run.inspect(actions.length).outcome.candidate.measurement;
const pHOf = (chosen, ...actions) => 14 * play(chosen, [...actions, read('ph_meter')]).truth.pH_normalized;

describe('pH', () => {
  const acetic = worldWith({ acidity: { A: { pKa: 4.76 } } });

  test('is the textbook value for water and for a weak acid', () => {
    expect(pHOf(acetic, solvent())).toBeCloseTo(7, 6);
    expect(pHOf(acetic, solvent(), reagent)).toBeCloseTo(2.883, 3);
  });

  test('rises as the acid is consumed, and in an organic solvent', () => {
    const fresh = pHOf(acetic, solvent(), reagent);
    expect(pHOf(acetic, solvent(), reagent, heat)).toBeGreaterThan(fresh + 0.05);
    expect(pHOf(acetic, solvent('ethanol'), reagent)).toBeGreaterThan(fresh + 0.5);
  });

  test('a precipitate leaves its ions at the solubility product', () => {
    const hard = worldWith({ medium: { alkalinity_mol_L: 0.05, cation_mol_L: 0.04, Ksp: 1e-4 } });
    const { truth } = play(hard, [solvent(), reagent, read('ph_meter')]);
    const solid = 0.1 * truth.precipitation_signal;
    expect((0.04 - solid) * (0.1 - solid) * truth.acid_dissociation_fraction).toBeCloseTo(1e-4, 10);
  });
});

describe('noise', () => {
  const charged = [solvent(), reagent, heat];

  test('is not shifted by another instrument or a failed attempt, but differs between replicates', () => {
    const drawAfter = (...between) =>
      lastMeasurement(world, [...charged, ...between, read('hplc')]).readings.yield.draw;
    expect(drawAfter(read('gc'), read('nmr'))).toBe(drawAfter());
    expect(drawAfter(read('hplc'))).not.toBe(drawAfter());
  });

  test('is gone at a scale of zero', () => {
    const { readings } = lastMeasurement(worldWith({ noise_scale: { hplc: 0 } }), [...charged, read('hplc')]);
    expect(readings.yield.true_value).toBeGreaterThan(0);
    expect(readings.yield.reading).toBe(readings.yield.true_value);
  });
});

describe('signals', () => {
  test.each(['hplc', 'gc', 'uvvis'])('%s shows a blank, the reagent, then what it became', (instrument) => {
    const peaks = (...actions) => lastMeasurement(world, [...actions, read(instrument)]).signal.peaks;
    expect(peaks(solvent())).toEqual([]);
    expect(peaks(solvent(), reagent)).toHaveLength(1);
    expect(peaks(solvent(), reagent, heat).length).toBeGreaterThan(1);
    expect(peaks(solvent(), { ...reagent, amount_mol: 1e-6 })).toEqual([]);
  });

  test('unresolved neighbours merge and keep their area', () => {
    const peaks = [200, 100, 103].map((centre) => ({ centre, sigma: 1, area: 5 }));
    expect(mergeUnresolved(peaks)).toMatchObject([
      { centre: 101.5, area: 10 },
      { centre: 200, area: 5 },
    ]);
  });
});

test('the final assay waits for terminate, and nothing else follows terminate', () => {
  const { run } = play(world, [solvent(), reagent, read('final_assay'), { operation: 'terminate' }, read('gc')]);
  expect(run.records.flatMap((record) => record.environment_outcome.receipt.failed_preconditions)).toEqual([
    'measure_final_requires_terminated',
    'measure_after_termination_requires_final_assay',
  ]);
});

test('a sample may take the last drop, but no more', () => {
  const { statuses } = play(world, [solvent('water', 0.00025), read('hplc'), read('gc'), read('uvvis')]);
  expect(statuses).toEqual(['committed', 'committed', 'rolled_back', 'committed']);
});
