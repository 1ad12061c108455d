import { describe, expect, it } from 'vitest';
import { compiled, documentOf, play, wires, worldOf } from '../../../../study/testing.ts';

const KINDS = ['reaction', 'thermal', 'observation'];
const CHARGE = [
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
];
const CATALYST = { operation: 'add_catalyst', catalyst: 'cat_b', catalyst_amount_mol: 0.0002 };
const QUENCH = { operation: 'quench' };
const heat = (target_temperature_K, stirring_speed_rpm = 650) => ({
  operation: 'heat',
  target_temperature_K,
  duration_s: 1800,
  stirring_speed_rpm,
});
const truth = (actions, world = worldOf(KINDS)) =>
  play(world, [...CHARGE, ...actions, { operation: 'measure', instrument: 'hplc' }]).truth;

describe('the default reaction', () => {
  it('needs heat, and gains from catalyst and stirring', () => {
    expect(truth([CATALYST, heat(298.15)]).yield).toBeLessThan(0.02);
    expect(truth([heat(365)]).yield).toBeGreaterThan(0.1);
    expect(truth([CATALYST, heat(365)]).yield).toBeGreaterThan(0.8);
    expect(truth([heat(365, 100)]).yield).toBeLessThan(truth([heat(365, 1200)]).yield);
  });

  it('loses its product when overheated', () => {
    const overheated = truth([CATALYST, heat(423)]);
    expect(overheated.conversion).toBeCloseTo(1, 3);
    expect(overheated.yield).toBeLessThan(0.2);
  });

  it('stops for good at a quench, which cools by 45 K and never warms', () => {
    expect(truth([heat(350), QUENCH, heat(400)]).yield).toBe(truth([heat(350)]).yield);
    const temperature = (...actions) => play(worldOf(KINDS), [...CHARGE, ...actions]).vessel.temperature_K;
    expect(temperature(heat(370), QUENCH)).toBeCloseTo(temperature(heat(370)) - 45, 9);
    expect(temperature(heat(320), QUENCH)).toBe(298.15);
    expect(temperature(heat(270), QUENCH)).toBe(temperature(heat(270)));
  });

  it('does not count product that was there from the start', () => {
    const seeded = worldOf(KINDS, { laws: { vessel: { initial_charge: { P: { mol: 0.005 } } } } });
    expect(truth([], seeded)).toMatchObject({ yield: 0, selectivity: 0 });
  });

  it('runs at room temperature when its heat is unwired', () => {
    const connections = wires(
      'reaction.material > phase.material',
      'thermal.heat > phase.heat',
      'phase.phases > observation.sample',
      'reaction.material > observation.sample',
    );
    expect(truth([CATALYST, heat(365)], worldOf([...KINDS, 'phase'], { connections })).yield).toBeLessThan(0.02);
    expect(() => compiled(worldOf(['reaction', 'observation']))).toThrow(/missing_dependency.*Nothing runs/);
  });

  it('draws other constants for another family, and withholds what is not a control', () => {
    const withParameters = (parameters) => worldOf([{ kind: 'reaction', parameters }, 'thermal', 'observation']);
    expect(truth([heat(365)], withParameters({ family: 'other' })).yield).not.toBe(truth([heat(365)]).yield);
    const { statuses } = play(withParameters({ controls: ['temperature'] }), [...CHARGE, CATALYST, heat(350)]);
    expect(statuses).toEqual(['committed', 'committed', 'validation_failed', 'committed']);
  });
});

describe.each([
  'low-budget-characterization',
  'public-private-generalization',
  'reaction-mechanism-explanation',
  'reaction-optimization-standard',
  'reaction-safety-constrained',
  'reaction-to-assay',
])('the task %s', (id) => {
  const { task, protocols } = documentOf(id);
  const world = compiled(id);
  const score = (actions, seed) => play(world, actions, seed).run.records.at(-1).evaluation_outcome.leaderboard_score;

  it.each(task.seeds)('is passed by its reference protocol and not by a careless one, on seed %d', (seed) => {
    expect(score(protocols.reference, seed)).toBeGreaterThanOrEqual(task.evaluation.threshold);
    expect(score(protocols.careless, seed)).toBeLessThan(task.evaluation.threshold);
  });

  it.each([
    ['target_temperature_K', 250],
    ['target_temperature_K', 430],
    ['duration_s', 1],
    ['duration_s', 14_400],
    ['amount_mol', 0.04],
    ['catalyst_amount_mol', 1e-7],
    ['catalyst_amount_mol', 0.005],
  ])('scores worse with %s at %d', (field, value) => {
    const changed = protocols.reference.map((action) => (field in action ? { ...action, [field]: value } : action));
    expect(score(changed, 0)).toBeLessThan(score(protocols.reference, 0));
  });
});

it('opens the first example with one rejection and one rollback', () => {
  const { statuses, truth: assay } = play('first-reaction', documentOf('first-reaction').protocols.guided);
  expect(statuses.filter((status) => status !== 'committed')).toEqual(['validation_failed', 'rolled_back']);
  expect(assay.yield).toBeGreaterThan(0.7);
});
