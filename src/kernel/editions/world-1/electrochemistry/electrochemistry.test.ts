import { expect, test } from 'vitest';
import { compiled, documentOf, play, worldOf } from '../../../../study/testing.ts';
import { electrochemistry } from './kind.ts';

const task = documentOf('electrochemical-conversion');
const world = compiled(task);
const forked = (laws) => compiled({ ...task, laws: { ...task.laws, electrochemistry: laws } });
const charge = (solvent = 'acetonitrile') => [
  { operation: 'add_solvent', solvent, volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.0165 },
];
const set = (potential_V, current_mA, electrolyte_profile = 2) => ({
  operation: 'set_potential',
  potential_V,
  current_mA,
  electrolyte_profile,
});
const electrolyze = { operation: 'electrolyze', duration_s: 1000 };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const cellAfter = (chosen, steps, seed = 0) => play(chosen, steps, seed).vessel.stages.electrochemistry;

test('a capped cell passes its limit times the duration', () => {
  expect(cellAfter(world, [...charge(), set(1.5, 20), electrolyze]).totals.passed_C).toBeCloseTo(20, 6);
});

test('more voltage makes more product, less selectively', () => {
  const [mild, hard] = [0.95, 1.8].map(
    (volts) => play(world, [...charge(), set(volts, 500), electrolyze, ...ASSAY]).truth,
  );
  expect(hard.selective_product_yield).toBeGreaterThan(mild.selective_product_yield);
  expect(hard.electrochemical_selectivity).toBeLessThan(mild.electrochemical_selectivity);
});

test('toluene conducts too poorly to compete', () => {
  const made = (solvent) => cellAfter(world, [...charge(solvent), set(1, 200), electrolyze]).product_mol;
  expect(made('toluene')).toBeLessThan(made('acetonitrile') / 4);
});

test.each([0, 1, 2])('exchanging electrolyte rows lowers product and ohmic efficiency on seed %i', (seed) => {
  const steps = [...charge(), set(0.95, 52.5), electrolyze];
  const [parent, child] = [world, forked({ electrolyte_assignment: [2, 1, 0, 3] })].map(
    (chosen) => play(chosen, [...steps, ...ASSAY], seed).truth,
  );
  expect(cellAfter(world, steps, seed).last.current_A).toBeLessThan(0.0525);
  expect(child.selective_product_yield).toBeLessThan(0.99 * parent.selective_product_yield);
  expect(child.ohmic_efficiency).toBeLessThan(parent.ohmic_efficiency - 0.05);
});

test('the capacitance shows in the double layer and converts nothing', () => {
  const steps = [...charge(), set(1, 60), electrolyze];
  const [small, large] = [1e-4, 3e-4].map((Cdl_F) =>
    cellAfter(forked({ electrolytes: { acidic_high_transport: { Cdl_F } } }), steps),
  );
  expect(large.last.doubleLayer_C / small.last.doubleLayer_C).toBeCloseTo(3, 9);
  expect(large.product_mol).toBe(small.product_mol);
});

test.each([
  [1, 1.02, 'committed'],
  [0.95, 0.97, 'committed'],
  [0.57, 0.55, 'committed'],
  [1, 1.019, 'validation_failed'],
])('a second set point from %f V to %f V is %s', (first, second, status) => {
  expect(play(world, [...charge(), set(first, 60), set(second, 60)]).statuses[3]).toBe(status);
});

test('the electrolyte sets the pH and the precipitate', () => {
  const [acidic, salty] = [2, 3].map(
    (profile) =>
      play(world, [...charge(), set(1, 60, profile), { operation: 'measure', instrument: 'ph_meter' }]).truth,
  );
  expect(acidic.pH_normalized).toBeLessThan(salty.pH_normalized - 0.3);
  expect([acidic.precipitation_signal, salty.precipitation_signal > 0.5]).toEqual([0, true]);
});

test('product that no charge paid for breaks the Faraday invariant', () => {
  const state = cellAfter(world, [...charge(), set(1, 60), electrolyze]);
  const check = (last) => electrochemistry.invariants[0].violation({ laws: { electrons: 2 }, state: { last } });
  expect(check(state.last)).toBeUndefined();
  expect(check({ ...state.last, product_mol: 1.001 * state.last.product_mol }).text).toMatch(/unaccounted/);
});

test('a mechanism that does not fit the cell is told why', () => {
  const reaction = {
    species: { M: { formula: 'C2H4', role: 'reactant' }, Dimer: { formula: 'C4H8', role: 'product' } },
    reactions: { join: { equation: '2 M => Dimer', A: 1e-4 } },
  };
  const document = worldOf(['reaction', 'electrochemistry', 'observation'], { laws: { reaction } });
  expect(() => compiled(document)).toThrow(/same formula[\s\S]*side reduction|side reduction[\s\S]*same formula/);
});
