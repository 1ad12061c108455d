import { expect, test } from 'vitest';
import { compiled, play, worldOf } from '../../../../study/testing.ts';
import { solventVolume } from '../../../model/stream.ts';

const worldWith = (parameters = {}) =>
  compiled(worldOf(['reaction', 'thermal', { kind: 'distillation', parameters }, 'observation']));
const world = worldWith();
const HOT = [
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'add_catalyst', catalyst: 'cat_c', catalyst_amount_mol: 0.0002 },
  { operation: 'heat', target_temperature_K: 370, duration_s: 600, stirring_speed_rpm: 600 },
];
const CRUDE = [...HOT, { operation: 'quench' }];
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const distill = (changes = {}) => ({
  operation: 'distill',
  target_temperature_K: 380,
  duration_s: 900,
  reflux_ratio: 2,
  ...changes,
});
const collect = (transfer_fraction) => ({ operation: 'collect_fraction', transfer_fraction });
const assayed = (steps, chosen = world) => play(chosen, [...CRUDE, ...steps, ...ASSAY]).truth;

test('more reflux gives a purer but smaller distillate', () => {
  const [low, high] = [0.5, 5].map((reflux_ratio) => assayed([distill({ reflux_ratio })]));
  expect(high.distillate_purity).toBeGreaterThan(low.distillate_purity);
  expect(high.distillate_recovery).toBeLessThan(low.distillate_recovery);
});

test('below the bubble point nothing distils, and the empty cut reads zero', () => {
  const { statuses, truth } = play(world, [...CRUDE, distill({ target_temperature_K: 340 }), collect(1), ...ASSAY]);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  expect(truth).toMatchObject({ distillate_purity: 0, distillate_recovery: 0 });
});

test('one receiver gives a proportional cut, and several a front cut that is richer', () => {
  const whole = assayed([distill(), collect(1)]);
  const [one, many] = [1, 8].map((fraction_count) => assayed([distill(), collect(0.5)], worldWith({ fraction_count })));
  expect(one.distillate_recovery).toBeCloseTo(whole.distillate_recovery / 2, 6);
  expect(many.distillate_recovery).toBeGreaterThan(one.distillate_recovery + 0.02);
  expect(many.distillate_purity).toBeGreaterThan(one.distillate_purity);
});

test('a second collection adds to the cut', () => {
  const twice = assayed([distill(), collect(0.5), collect(0.5)]);
  expect(twice.distillate_recovery).toBeCloseTo(assayed([distill(), collect(0.75)]).distillate_recovery, 9);
});

test('evaporation pays the latent heat of what reaches the trap', () => {
  const { vessel } = play(world, [HOT[0], { operation: 'evaporate', target_temperature_K: 340, duration_s: 900 }]);
  expect(solventVolume(vessel.bench.vapour)).toBeGreaterThan(0.002);
  expect(-vessel.heat.latent_J / vessel.bench.vapour.liquid_mol[1] / 38_600).toBeCloseTo(1, 1);
  expect(vessel.temperature_K).toBeLessThan(340);
});

test('a pot that is opened hot flashes down to its bubble point', () => {
  const { vessel } = play(world, [...HOT, distill({ target_temperature_K: 300, duration_s: 1 })]);
  expect(solventVolume(vessel.bench.fraction_1)).toBeGreaterThan(0.001);
  expect(Math.abs(vessel.temperature_K - 352)).toBeLessThan(2);
});

test('chemistry goes on in the pot until it is quenched', () => {
  const conversion = (steps) => play(world, [...steps, ...ASSAY]).truth.conversion;
  expect(conversion([...HOT, distill()])).toBeGreaterThan(conversion(HOT) + 0.01);
  expect(conversion([...CRUDE, distill()])).toBeCloseTo(conversion(CRUDE), 9);
});
