import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compiled, play, worldOf } from '../../../study/testing.ts';

const world = (parameters = {}, laws = {}) =>
  worldOf(['reaction', { kind: 'thermal', parameters }, 'observation'], { laws });
const charge = (amount_mol = 0.01, volume_L = 0.025, solvent = 1) => [
  { operation: 'add_solvent', solvent, volume_L },
  { operation: 'add_reagent', amount_mol },
];
const heat = (target_temperature_K, duration_s, stirring_speed_rpm = 650) => ({
  operation: 'heat',
  target_temperature_K,
  duration_s,
  stirring_speed_rpm,
});
const temperature = (...actions) => play(world(), [...charge(), ...actions]).vessel.temperature_K;

describe('the jacket', () => {
  it('brings the batch to its set point with a lag, faster when stirred', () => {
    expect(temperature(heat(360, 30))).toBeLessThan(330);
    expect(temperature(heat(360, 60, 1200))).toBeGreaterThan(temperature(heat(360, 60, 100)) + 5);
    expect(temperature(heat(360, 600))).toBeCloseTo(360, 0);
    expect(temperature(heat(270, 600))).toBeCloseTo(270, 0);
  });

  it('is off during a wait', () => {
    const [before, after] = [[], [{ operation: 'wait', duration_s: 3600, stirring_speed_rpm: 650 }]].map(
      (rest) => play(world(), [...charge(), heat(330, 600), ...rest]).vessel,
    );
    expect(after.heat.jacket_J).toBe(before.heat.jacket_J);
    expect(after.temperature_K).toBeLessThan(before.temperature_K - 5);
    expect(after.temperature_K).toBeGreaterThan(298.15);
  });

  it('keeps to an authored range', () => {
    const { statuses } = play(world({ temperature_range_K: [300, 350] }), [...charge(), heat(360, 60), heat(350, 60)]);
    expect(statuses.slice(2)).toEqual(['validation_failed', 'committed']);
  });

  it('traces the step from its start to the committed state', () => {
    const { run, vessel } = play(world(), [...charge(), heat(360, 900)]);
    const { trace } = run.inspect(3);
    expect(trace[0]).toMatchObject({ time_s: 0, temperature_K: 298.15 });
    expect(trace.at(-1)).toMatchObject({ time_s: 900, temperature_K: vessel.temperature_K, mol: vessel.batch.mol });
    expect(trace.at(-1).curves.find(({ id }) => id === 'jacket_K').value).toBeCloseTo(360, 6);
  });
});

describe('the ratings', () => {
  it('roll back a step that passes the pressure rating', () => {
    const actions = [...charge(), heat(423, 900)];
    expect(play(world(), actions).statuses[2]).toBe('committed');
    const rated = play(world({ pressure_rating_Pa: '6 bar' }), actions);
    expect([rated.statuses[2], rated.vessel.temperature_K]).toEqual(['rolled_back', 298.15]);
  });

  it('catch a runaway that has died down by the end of the step', () => {
    const laws = { thermal: { UA_W_K: 0.3 }, reaction: { reactions: { target: { A: 5e8, dH_J_mol: -200_000 } } } };
    const actions = [...charge(0.04), heat(375, 7200)];
    expect(play(world({}, laws), actions).vessel.temperature_K).toBeCloseTo(371, -1);
    expect(play(world({ temperature_rating_K: 400 }, laws), actions).statuses[2]).toBe('rolled_back');
  });
});

it('commits, with closed balances, anywhere in the action domain', () => {
  const between = (min, max) =>
    fc.oneof(
      fc.constantFrom(min, max),
      fc.nat(1000).map((n) => min + ((max - min) * n) / 1001),
    );
  const ready = compiled(world({ temperature_rating_K: 1000, pressure_rating_Pa: 5e7 }));
  const loads = fc.tuple(between(1e-6, 0.04), between(1e-5, 0.08), fc.nat(3));
  const holds = fc.tuple(between(250, 470), between(1, 14_400), between(100, 1200));
  const property = fc.property(loads, holds, between(1e-9, 0.005), (load, hold, catalyst_amount_mol) => {
    const catalyst = { operation: 'add_catalyst', catalyst: 1, catalyst_amount_mol };
    const { statuses } = play(ready, [...charge(...load), catalyst, heat(...hold), heat(...hold)]);
    expect(statuses).toEqual(new Array(5).fill('committed'));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
