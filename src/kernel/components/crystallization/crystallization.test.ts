import { describe, expect, it } from 'vitest';
import { compiled, documentOf, play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { WORLD_2 } from '../../editions/world-2/edition.ts';
import { volumeIn } from '../../model/vessel.ts';
import { NO_CRYSTALS, withSeed } from './population.ts';
import { EMPTY, merged, portion } from './state.ts';

const MOL_G = 1 / 151.165;
const PARACETAMOL = { solubility_mol_L: { water: 0.0978 }, dH_solution_J_mol: 20_300, growth_m_s: 1e-6 };
const CRUDE = { solvent: 'paracetamol', solutes: { aspirin: '0.4 M' } };

const documentWith = (crystallization = {}, kinds = ['thermal', 'crystallization', 'observation']) =>
  realWorldOf(kinds, {
    shelf: { water: {}, ethanol: {}, paracetamol: {}, crude: CRUDE },
    laws: {
      substances: { paracetamol: { role: 'product' }, aspirin: { role: 'byproduct' } },
      ...(kinds.includes('thermal') && { thermal: { UA_loss_W_K: 0 } }),
      crystallization: { ...PARACETAMOL, ...crystallization },
    },
  });
const world = compiled(documentWith());
const at = (id) => world.species.findIndex((entry) => entry.id === id);
const P = at('paracetamol');

const pour = (volume_L, bottle = 'water') => ({ operation: 'pour', bottle, volume_L });
const weigh = (mass_g, bottle = 'paracetamol') => ({ operation: 'weigh', bottle, mass_g });
const seed = (seed_mass_g) => ({ operation: 'seed_crystals', seed_mass_g });
const wait = (duration_s) => ({ operation: 'wait', duration_s });
const jacket = (target_temperature_K) => ({ operation: 'set_jacket', target_temperature_K });
const heat = (target_temperature_K, duration_s) => ({ operation: 'heat', target_temperature_K, duration_s });
const cool = (...ramp) => ({ ...heat(...ramp), operation: 'cool_crystallize' });
const FILTER = { operation: 'filter_crystals' };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

function committed(actions, where = world) {
  const played = play(where, actions);
  expect(
    played.run.records.map(({ environment_outcome }) => environment_outcome.receipt.stopped_by).filter(Boolean),
  ).toEqual([]);
  return played;
}
const after = (actions, where = world) => committed(actions, where).vessel;
const assayed = (actions, where = world) => committed([...actions, ...ASSAY], where).truth;
const hot = (bottle = 'paracetamol') => [pour(0.08), weigh(3, bottle), heat(348, 2400)];
const solubilityAt = (T_K) => 0.0978 * Math.exp((-20_300 / 8.314462618) * (1 / T_K - 1 / 298.15));

describe('weighed product', () => {
  it('stays solid in a dry vessel, however warm', () => {
    const { solid, batch } = after([weigh(3), heat(350, 600)]);
    expect(solid.mol[P]).toBeCloseTo(3 * MOL_G, 6);
    expect(batch.mol[P]).toBe(0);
  });

  it('is the same solid when it is poured, and gives off no heat', () => {
    const { solid, batch, temperature_K } = after([pour(0.1, 'crude'), wait(600)]);
    expect(solid.mol[P]).toBeGreaterThan(100 * MOL_G);
    expect(batch.mol[P]).toBe(0);
    expect(temperature_K).toBeCloseTo(298.15, 6);
  });

  it('saturates a litre of solution, and cools it by the heat of solution, in either order of charging', () => {
    const vessel = after([pour(0.08), weigh(3)]);
    const dissolved_mol = vessel.batch.mol[P];
    expect(dissolved_mol / volumeIn(vessel)).toBeCloseTo(solubilityAt(vessel.temperature_K), 8);
    expect(298.15 - vessel.temperature_K).toBeCloseTo((20_300 * dissolved_mol) / (30 + 80 * 4.17), 2);
    expect(after([weigh(3), pour(0.08)]).batch.mol[P]).toBeCloseTo(dissolved_mol, 12);
  });

  it('dissolves as the batch warms', () => {
    const warm = after([pour(0.08), weigh(3), heat(315, 3600)]);
    expect(warm.batch.mol[P] / volumeIn(warm)).toBeCloseTo(solubilityAt(315), 5);
    const clear = after(hot());
    expect(clear.solid.mol[P]).toBe(0);
    expect(clear.stages.crystallization.population).toEqual(NO_CRYSTALS);
  });

  it.each([
    [273.15, 7.21],
    [283.15, 9.44],
    [293.15, 12.78],
    [303.15, 17.39],
  ])('at %d K is within 4 per cent of the %d g/kg that Granberg and Rasmuson measured', (T_K, g_kg) => {
    const { batch } = after([pour(0.08), weigh(3), heat(T_K, 7200)]);
    expect(Math.abs(batch.mol[P] / MOL_G / (0.08 * 0.997) / g_kg - 1)).toBeLessThan(0.04);
  });
});

describe('crystals', () => {
  it('grow under the jacket alone, to the crop that the solubility allows', () => {
    const { solid, stages } = after([...hot(), jacket(300), wait(1200), seed(0.01), wait(10_800)]);
    expect(solid.mol[P]).toBeCloseTo(0.01158292, 6);
    expect((stages.crystallization.population.moments[3] * 1300 * 0.5236) / 0.151165).toBeCloseTo(solid.mol[P], 6);
  });

  it('are the same whether a wait is whole or in parts', () => {
    const [whole, parts] = [[900], [300, 300, 300]].map((waits) => after([...hot(), jacket(290), ...waits.map(wait)]));
    expect(whole.solid.mol[P]).toBeGreaterThan(1e-3);
    expect(parts.solid.mol[P] / whole.solid.mol[P]).toBeCloseTo(1, 4);
  });

  it('warm an insulated batch as they form', () => {
    const cooled = [...hot(), cool(285, 260)];
    const [before, later] = [after(cooled), after([...cooled, wait(7200)])];
    const released_J = 20_300 * (later.solid.mol[P] - before.solid.mol[P]);
    expect(released_J).toBeGreaterThan(100);
    expect(later.temperature_K - 285).toBeCloseTo(released_J / (30 + 80 * 4.17), 2);
  });

  it('are larger and purer after slow cooling', () => {
    const [slow, fast] = [40_000, 400].map((ramp_s) =>
      assayed([...hot('crude'), cool(322, 600), seed(0.02), cool(280, ramp_s), wait(3600)]),
    );
    expect(slow.crystal_size).toBeGreaterThan(fast.crystal_size);
    expect(slow.crystal_purity).toBeGreaterThan(fast.crystal_purity);
  });

  it('come out when an antisolvent is poured, in a vessel with no jacket and so no cooling', () => {
    const mixed = compiled(
      documentWith({ solubility_mol_L: { water: 0.01, ethanol: 1 } }, ['crystallization', 'observation']),
    );
    const vessel = after([pour(0.02, 'ethanol'), weigh(2), pour(0.06), wait(36_000)], mixed);
    expect(vessel.temperature_K).toBe(298.15);
    expect(vessel.batch.mol[P] / volumeIn(vessel)).toBeCloseTo(0.01 ** 0.75, 5);
    expect(mixed.card.operations.map(({ name }) => name)).not.toContain('cool_crystallize');
  });

  it('come out as the solvent evaporates', () => {
    const pot = documentWith({}, ['thermal', 'crystallization', 'distillation', 'observation']);
    const clear = [pour(0.02), weigh(0.5), heat(340, 900)];
    expect(after(clear, pot).solid.mol[P]).toBe(0);
    const evaporate = { operation: 'evaporate', target_temperature_K: 360, duration_s: 14_400 };
    expect(after([...clear, evaporate], pot).solid.mol[P]).toBeGreaterThan(0.25 * MOL_G);
  });

  it('take a liquid with no entry for more of the solvents that have one', () => {
    const vessel = after([pour(0.04), pour(0.04, 'ethanol'), weigh(3)]);
    expect(vessel.batch.mol[P] / volumeIn(vessel)).toBeCloseTo(solubilityAt(vessel.temperature_K), 8);
  });

  it('yield nothing when they are only the seed', () => {
    expect(assayed([pour(0.01), seed(1)])).toMatchObject({ crystal_yield: 0, crystal_purity: 1 });
  });

  it('are split and put together without loss', () => {
    const state = { ...EMPTY, population: withSeed(withSeed(NO_CRYSTALS, 1e-4, 1e-6), 5e-6, 1e-8), seed_mol: 1e-4 };
    const whole = merged(portion(state, 0.25), portion(state, 0.75));
    expect(whole.population.cohorts).toEqual(state.population.cohorts);
    expect(whole.population.moments[3]).toBeCloseTo(1.01e-6, 15);
    expect(whole.seed_mol).toBeCloseTo(1e-4, 15);
  });
});

describe('a ramp', () => {
  it.each([
    [cool(360, 600), 'cooling_direction'],
    [cool(280, 60), 'cooling_rate'],
  ])('such as %o rolls back at validation, in words with no figure', (ramp, check) => {
    const { stopped_by } = play(world, [...hot(), ramp]).run.records[3].environment_outcome.receipt;
    expect(stopped_by).toMatchObject({ gate: 'validation', check });
    expect(stopped_by.reason).not.toMatch(/\d/);
  });

  it('ends at its target, at a cost that no law changes', () => {
    const [usual, other] = [world, documentWith({ dH_solution_J_mol: 30_000 })].map((where) =>
      committed([...hot(), cool(280, 3600)], where),
    );
    expect(usual.vessel.temperature_K).toBe(280);
    expect(other.vessel.heat.jacket_J).not.toBeCloseTo(usual.vessel.heat.jacket_J, 0);
    expect(other.observation).toEqual(usual.observation);
  });
});

describe('a filter cake', () => {
  const slurry = [...hot('crude'), cool(280, 7200)];
  const cake = assayed([...slurry, FILTER]);

  it('stays solid, and is no drier for being filtered again', () => {
    const [once, twice] = [after([...slurry, FILTER]), after([...slurry, FILTER, FILTER])];
    expect(once.solid.mol[P]).toBeGreaterThan(0.012);
    expect(volumeIn(once, once.bench.filtrate)).toBeGreaterThan(0.075);
    expect(volumeIn(twice) / volumeIn(once)).toBeCloseTo(1, 3);
  });

  it.each([
    ['washed', [pour(0.01), FILTER]],
    ['recrystallized', [pour(0.06), heat(348, 2400), cool(280, 7200), FILTER]],
  ])('is purer and smaller once it is %s', (_, steps) => {
    const again = assayed([...slurry, FILTER, ...steps]);
    expect(again.crystal_purity).toBeGreaterThan(cake.crystal_purity);
    expect(again.crystal_yield).toBeLessThan(cake.crystal_yield);
  });

  it('of crude that never dissolved is as impure as the bottle', () => {
    // A litre holds 0.4 mol of aspirin, which is 51.5 mL, and 948.5 mL of paracetamol.
    const { crystal_purity } = assayed([weigh(3, 'crude'), FILTER]);
    expect(crystal_purity).toBeCloseTo(1 / (1 + 0.4 / (0.9485 * 1293 * MOL_G)), 4);
    expect(cake.crystal_purity).toBeGreaterThan(crystal_purity + 0.01);
  });
});

it.each([
  [{}, 'solubility_mol_L', /Give the solubility of paracetamol/],
  [{ toluene: 0.1 }, 'solubility_mol_L', /at least one solvent of this world/],
  [{ watr: 0.1 }, 'watr', /"water"/],
  [{ constructor: 0.1 }, 'constructor', /no substance/],
  [{ paracetamol: 0.1 }, 'paracetamol', /is the product/],
])('the solubilities %o are a fault at their place', (solubility_mol_L, place, message) => {
  const { accepted, diagnostics } = compileWorld(documentWith({ solubility_mol_L }));
  expect(accepted).toBe(false);
  expect(diagnostics).toMatchObject([
    { path: expect.stringContaining(place), message: expect.stringMatching(message) },
  ]);
});

describe('on the paper’s shelf', () => {
  const upgraded = (id) => ({ ...documentOf(id), schema_version: WORLD_2.version });

  it.each(['reaction-to-crystallization', 'react-extract-crystallize'])('%s gives a crop like world 1’s', (id) => {
    const { reference } = documentOf(id).protocols;
    const [old, { truth }] = [play(id, reference).truth, committed(reference, upgraded(id))];
    expect(truth.crystal_yield).toBeCloseTo(old.crystal_yield, 1);
    expect(truth.crystal_purity).toBeCloseTo(old.crystal_purity, 1);
  });

  it('a cold hold by `heat` crystallizes', () => {
    const reacted = [
      { operation: 'add_solvent', solvent: 'acetonitrile', volume_L: 0.025 },
      { operation: 'add_reagent', amount_mol: 0.013 },
      { operation: 'add_catalyst', catalyst: 'cat_c', catalyst_amount_mol: 0.00024 },
      heat(374, 1300),
      { operation: 'quench' },
    ];
    const held = assayed(
      [...reacted, heat(270, 1200), seed(0.005), heat(270, 14_400)],
      upgraded('reaction-to-crystallization'),
    );
    expect(held.crystal_yield).toBeGreaterThan(0.93);
  });
});
