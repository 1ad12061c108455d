import { expect, test } from 'vitest';
import { compiled, play, worldOf } from '../../../../study/testing.ts';
import { solventVolume } from '../../../model/stream.ts';

const worldWith = (continuous_flow = {}) =>
  compiled(worldOf(['reaction', 'continuous_flow', 'observation'], { laws: { continuous_flow } }));
const world = worldWith();
const FEED = [
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.03 },
  { operation: 'add_reagent', amount_mol: 0.012 },
  { operation: 'add_catalyst', catalyst: 'cat_b', catalyst_amount_mol: 0.0002 },
];
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const set = (flow_rate_mL_min, residence_time_s) => ({
  operation: 'set_flow_rate',
  flow_rate_mL_min,
  residence_time_s,
});
const run = (target_temperature_K = 365, duration_s = 1200) => ({
  operation: 'run_flow',
  target_temperature_K,
  duration_s,
});
const assayed = (...steps) => play(world, [...FEED, ...steps, ...ASSAY]).truth;

test('conversion rises with residence time and with temperature', () => {
  const base = assayed(set(2, 200), run()).flow_conversion;
  expect(assayed(set(2, 400), run()).flow_conversion).toBeGreaterThan(base);
  expect(assayed(set(2, 200), run(375)).flow_conversion).toBeGreaterThan(base);
});

test('what the pump does not reach waits for the next run', () => {
  expect(solventVolume(play(world, [...FEED, set(1, 200), run()]).vessel.bench.feed)).toBeCloseTo(0.01, 12);
  const [once, twice] = [assayed(set(1, 200), run()), assayed(set(1, 200), run(), run())];
  expect(once.conversion / once.flow_conversion).toBeCloseTo(2 / 3, 9);
  expect(twice.flow_conversion).toBeCloseTo(once.flow_conversion, 6);
  // All has passed once, and the first outflow has also stood for the length of the second run.
  expect(twice.conversion).toBeGreaterThan(twice.flow_conversion);
});

test('with no feed left, another run is a second pass', () => {
  const once = assayed(set(2, 200), run());
  expect(assayed(set(2, 200), run(), run()).conversion).toBeGreaterThan(once.conversion + 0.1);
});

test('a run shorter than the residence time is refused', () => {
  expect(play(world, [...FEED, set(1, 600), run(365, 599), run(365, 600)]).statuses.slice(-2)).toEqual([
    'validation_failed',
    'committed',
  ]);
});

test.each([
  [{ diameter_m: 0.0003 }, set(20, 1), /laminar/],
  [{ pressure_drop_max_Pa: 1000 }, set(4, 1200), /pressure drop/],
])('a tube with %o rolls the run back', (laws, setting, reason) => {
  const { receipt, transaction_status } = play(worldWith(laws), [...FEED, setting, run()]).run.records[4]
    .environment_outcome;
  expect(transaction_status).toBe('rolled_back');
  expect(receipt.stopped_by.reason).toMatch(reason);
});
