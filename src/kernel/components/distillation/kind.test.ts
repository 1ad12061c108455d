import { describe, expect, test } from 'vitest';
import { compiled, documentOf, play, realWorldOf } from '../../../study/testing.ts';
import { WORLD_VERSION } from '../../editions/world-2/versions.ts';
import { focusOn } from '../../model/plant.ts';
import { sum } from '../../numerics/math.ts';
import { distillateOf } from './fractions.ts';

const STILL = ['thermal', 'distillation', 'observation'];
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const distill = (changes = {}) => ({
  operation: 'distill',
  target_temperature_K: 400,
  duration_s: 900,
  reflux_ratio: 0,
  ...changes,
});

/** Weighs in so many grams from each bottle, runs the steps, and gives the amounts by id. */
function run(grams, steps, laws = {}, components = STILL) {
  const shelf = Object.fromEntries(Object.keys(grams).map((bottle) => [bottle, {}]));
  const world = compiled(realWorldOf(components, { shelf, laws }));
  const charges = Object.entries(grams).map(([bottle, mass_g]) => ({ operation: 'weigh', bottle, mass_g }));
  const played = play(world, [...charges, ...steps]);
  expect(played.statuses).toEqual(played.statuses.map(() => 'committed'));
  const byId = ({ mol }) => Object.fromEntries(world.species.map(({ id }, i) => [id, mol[i]]));
  const { vessel } = played;
  return { ...played, byId, pot: byId(vessel.batch), charged: byId(vessel.charged), top: byId(distillateOf(vessel)) };
}

const share = (amounts, id) => amounts[id] / sum(Object.values(amounts));

describe('the still', () => {
  test('with no reflux follows Rayleigh’s equation to the heel, and then waits out the step', () => {
    // Equal heats of vaporisation make the relative volatility a constant.
    const substances = {
      light: { formula: 'C5H12', density_kg_m3: 700, boiling_point_K: 330, dHvap_J_mol: 30_000 },
      heavy: { formula: 'C6H14', density_kg_m3: 700, boiling_point_K: 360, dHvap_J_mol: 30_000 },
    };
    const laws = { substances, distillation: { heel_fraction: 0.4 } };
    const { pot, charged, vessel } = run({ light: 15, heavy: 15 }, [distill({ duration_s: 3600 })], laws);
    const alpha = Math.exp((30_000 / 8.314462618) * (1 / 330 - 1 / 360));
    expect(Math.log(pot.light / charged.light) / Math.log(pot.heavy / charged.heavy)).toBeCloseTo(alpha, 4);
    expect((pot.light + pot.heavy) / (charged.light + charged.heavy)).toBeCloseTo(0.4, 6);
    expect(vessel.time_s).toBeCloseTo(3600, 9);
  });

  test('boils water at 100 °C, as fast as the duty pays for distillate and reflux', () => {
    const { top, vessel } = run({ water: 40 }, [distill({ target_temperature_K: 430, reflux_ratio: 1 })]);
    const { boiled_s } = vessel.stages.distillation.run;
    expect(vessel.temperature_K).toBeCloseTo(373.2, 0);
    expect(top.water).toBeCloseTo((25 * boiled_s) / (2 * 40_650), 6);
  });

  test('approaches the azeotrope of ethanol and water from either side, and never passes it', () => {
    const top = (water, column_stages) =>
      share(
        run({ ethanol: 36.86, water }, [distill({ reflux_ratio: 10 })], { distillation: { column_stages } }).top,
        'ethanol',
      );
    const [short, tall, fromAbove] = [top(3.6, 4), top(3.6, 30), top(0.6, 30)];
    expect([0.8, short, tall, fromAbove, 0.92]).toEqual([0.8, short, tall, fromAbove, 0.92].sort());
    expect(tall).toBeGreaterThan(0.87);
    expect(tall).toBeLessThan(0.895);
  });

  test('takes water off toluene as their heteroazeotrope, below the boiling point of either', () => {
    const { top, vessel } = run({ toluene: 40, water: 10 }, [distill({ duration_s: 600, reflux_ratio: 2 })]);
    expect(Math.abs(vessel.temperature_K - 357.3)).toBeLessThan(0.7);
    expect(share(top, 'water')).toBeCloseTo(0.555, 1);
    const dried = run({ toluene: 60, water: 0.5 }, [distill({ duration_s: 1500, reflux_ratio: 2 })]);
    expect(dried.pot.water).toBeLessThan(1e-6);
    expect(dried.vessel.temperature_K).toBeCloseTo(383.8, 0);
  });

  test('cannot take off more of a dilute component than the pot sends up', () => {
    const top = (reflux_ratio) =>
      share(run({ water: 50, ethanol: 0.1 }, [distill({ duration_s: 750, reflux_ratio })]).top, 'ethanol');
    expect(top(1)).toBeGreaterThan(1.9 * top(0));
    expect(top(1)).toBeLessThan(2.3 * top(0));
  });

  test('shifts an esterification while it takes a spectator off', () => {
    const solid = (formula, role) => ({ formula, role, density_kg_m3: 1000 });
    const laws = {
      substances: {
        acid: solid('C7H6O2', 'reactant'),
        octanol: solid('C8H18O', 'co_reactant'),
        ester: solid('C15H22O2', 'product'),
      },
      reaction: {
        reactions: {
          main: {
            equation: 'acid + octanol <=> ester + water',
            A: 1,
            Ea_J_mol: 0,
            reverse: { form: 'constant_K', K: 4 },
          },
        },
      },
    };
    const made = (last) =>
      run({ toluene: 43, acid: 2.4424, octanol: 2.6046 }, [last], laws, ['reaction', ...STILL]).pot.ester / 0.02;
    expect(made({ operation: 'wait', duration_s: 3600 })).toBeCloseTo(2 / 3, 3);
    expect(made(distill({ duration_s: 3600, reflux_ratio: 5 }))).toBeGreaterThan(0.95);
  });

  test('is brought to the boil by a reaction’s heat alone', () => {
    const main = { equation: 'acetic_anhydride + water => 2 acetic_acid', A: 2e-3, Ea_J_mol: 0, dH_J_mol: -58_400 };
    const laws = { reaction: { reactions: { main } } };
    const steps = [distill({ target_temperature_K: 298.15 })];
    const { top, vessel } = run({ water: 15, acetic_anhydride: 40 }, steps, laws, ['reaction', ...STILL]);
    expect(vessel.heat.jacket_J).toBe(0);
    expect(top.water).toBeGreaterThan(0.02);
    expect(vessel.peak_K).toBeLessThan(392);
  });

  test('flashes down to the bubble point when it is opened hot', () => {
    const hot = { operation: 'heat', target_temperature_K: 380, duration_s: 3000 };
    const { top, vessel } = run({ ethanol: 30 }, [hot, distill({ target_temperature_K: 300, duration_s: 1 })]);
    expect(top.ethanol).toBeGreaterThan(0.03);
    expect(vessel.temperature_K).toBeCloseTo(351.4, 0);
  });

  test('gives nothing below the bubble point, and the empty cut reads zero', () => {
    const steps = [distill({ target_temperature_K: 340 }), { operation: 'collect_fraction', transfer_fraction: 1 }];
    expect(run({ ethanol: 30 }, [...steps, ...ASSAY]).truth).toMatchObject({
      distillate_purity: 0,
      distillate_recovery: 0,
    });
  });

  test.each([
    ['the product is a solvent', { substances: { ethanol: { role: 'product' } } }],
    ['no role is given', {}],
  ])('grades by mole fraction where %s', (_, laws) => {
    const { truth, top, pot } = run({ water: 30, ethanol: 20 }, [distill({ reflux_ratio: 1 }), ...ASSAY], laws);
    expect(truth.distillate_purity).toBeCloseTo(share(top, 'ethanol'), 9);
    expect(truth.distillate_recovery).toBeCloseTo(top.ethanol / (top.ethanol + pot.ethanol), 9);
  });

  test('takes a row of its own over a substance’s volatility', () => {
    const laws = { distillation: { volatility: { water: { boiling_point_K: 340 } } } };
    expect(run({ water: 40 }, [distill()], laws).vessel.temperature_K).toBeCloseTo(340, 2);
  });

  test('with nothing volatile is a diagnostic', () => {
    const laws = { substances: { oil: { formula: 'C20H42', role: 'product', density_kg_m3: 800 } } };
    expect(() => compiled(realWorldOf(STILL, { shelf: { oil: {} }, laws }))).toThrow(/nothing to boil/);
  });

  test('grades the paper’s task much as world 1 does', () => {
    const first = documentOf('reaction-to-distillation');
    const steps = [
      { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
      { operation: 'add_reagent', amount_mol: 0.01 },
      { operation: 'add_catalyst', catalyst: 'cat_c', catalyst_amount_mol: 0.0002 },
      { operation: 'heat', target_temperature_K: 370, duration_s: 600, stirring_speed_rpm: 600 },
      { operation: 'quench' },
      distill({ target_temperature_K: 380, reflux_ratio: 2 }),
      { operation: 'collect_fraction', transfer_fraction: 1 },
      ...ASSAY,
    ];
    const [before, now] = [first, { ...first, schema_version: WORLD_VERSION }].map((world) => play(world, steps).truth);
    expect(Math.abs(now.distillate_purity - before.distillate_purity)).toBeLessThan(0.05);
    expect(Math.abs(now.distillate_recovery - before.distillate_recovery)).toBeLessThan(0.05);
  });
});

describe('a still in a plant', () => {
  const plant = (lines) =>
    compiled({
      ...realWorldOf([], { shelf: { water: {}, ethanol: {} }, lines }),
      components: undefined,
      vessels: { still: { components: STILL.map((kind) => ({ kind })) }, top: {}, bottom: {} },
    });
  const charged = [{ operation: 'pour', vessel: 'still', bottle: 'water', volume_L: 0.03 }];
  const lines = { over: { from: 'still.distillate', to: 'top' }, under: { from: 'still.heel', to: 'bottom' } };
  const molIn = (vessel, name) => sum(focusOn(vessel, name).batch.mol);

  test('hands every receiver, and the heel, to their lines', () => {
    const move = (line) => ({ operation: 'move', line, fraction: 1 });
    const boiled = sum(distillateOf(focusOn(play(plant(lines), [...charged, distill()]).vessel, 'still')).mol);
    const collect = { operation: 'collect_fraction', transfer_fraction: 1 };
    const { vessel } = play(plant(lines), [...charged, distill(), move('over'), collect, move('under')]);
    expect(boiled).toBeGreaterThan(0.1);
    expect(molIn(vessel, 'top')).toBeCloseTo(boiled, 9);
    expect(molIn(vessel, 'bottom')).toBeCloseTo(1.6603 - boiled, 3);
  });

  test('boils lower and lower as a pump feeds it a lighter liquid', () => {
    const world = plant({ ...lines, feed: { from: 'shelf.ethanol', to: 'still' } });
    const feed = { operation: 'set_pump', line: 'feed', flow_rate_mL_min: 3 };
    const { statuses, vessel } = play(world, [...charged, distill(), feed, distill()]);
    expect(new Set(statuses)).toEqual(new Set(['committed']));
    const still = focusOn(vessel, 'still');
    expect(still.stages.distillation.run.boiled_s).toBeGreaterThan(880);
    expect(still.temperature_K).toBeLessThan(360);
  });
});

test('the evaporator pays the latent heat of what reaches the trap, and does not boil', () => {
  const { vessel, byId } = run({ ethanol: 30 }, [
    { operation: 'evaporate', target_temperature_K: 390, duration_s: 900 },
  ]);
  const trapped = byId(vessel.bench.vapour).ethanol;
  expect(trapped).toBeGreaterThan(0.05);
  expect(-vessel.heat.latent_J / trapped).toBeCloseTo(38_560, 3);
  expect(vessel.temperature_K).toBeLessThan(351);
});
