import { expect, test } from 'vitest';
import { compiled, documentOf, play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { WORLD_VERSION } from '../../editions/world-2/versions.ts';
import { FARADAY_C_MOL } from './electrode.ts';

const CELL = ['electrochemistry', 'observation'];
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];
const ion = (formula, charge, role = 'spectator') => ({ formula, charge, role });
const SALT = { 'K+': ion('K', 1), 'Cl-': ion('Cl', -1) };
const IRON = { 'Fe3+': ion('Fe', 3, 'reactant'), 'Fe2+': ion('Fe', 2, 'product') };
const FERRIC = { 'Fe3+': 0.1, 'Cl-': 0.3 };
const QUINONE = { Q: { formula: 'C6H4O2', role: 'reactant' }, QH2: { formula: 'C6H6O2', role: 'product' } };
const FAST = { target: { E0_V: 0.7, k0_m_s: 1e-4, alpha: 0.5 }, km_m_s: 1e-4, background: { current_A: 1e-12 } };

function worldWith(substances, solutes, { cell = {}, components = CELL, laws = {} } = {}) {
  return realWorldOf(components, {
    shelf: { feed: { solvent: 'water', solutes } },
    laws: { substances: { ...SALT, ...substances }, electrochemistry: { ...FAST, ...cell }, ...laws },
  });
}

function electrolysed(document, potential_V, current_mA, duration_s = 1000) {
  const world = compiled(document);
  const played = play(world, [
    { operation: 'pour', bottle: 'feed', volume_L: 0.05 },
    { operation: 'set_potential', potential_V, current_mA },
    { operation: 'electrolyze', duration_s },
  ]);
  expect(played.statuses).toEqual(['committed', 'committed', 'committed']);
  const { batch, charged, stages } = played.vessel;
  const gained = Object.fromEntries(world.species.map(({ id }, i) => [id, batch.mol[i] - charged.mol[i]]));
  return { ...played, gained, state: stages.electrochemistry };
}

const TWENTY_C_MOL = 20 / FARADAY_C_MOL;

test.each([
  ['ferric iron gains an electron, and a proton keeps the charge', IRON, FERRIC, 1, { 'Fe2+': 1, 'H+': 1 }],
  ['quinone keeps both protons', QUINONE, { Q: 0.1, 'K+': 0.5, 'Cl-': 0.5 }, 1, { Q: -0.5, QH2: 0.5, water: 0 }],
  [
    'dichromate gives two ions, and splits water where there is no acid',
    { Cr2O7: ion('Cr2O7', -2, 'reactant'), Cr: ion('Cr', 3, 'product') },
    { Cr2O7: 0.1, 'K+': 0.2 },
    1,
    { Cr2O7: -1 / 6, Cr: 2 / 6, 'OH-': 8 / 6, water: -1 / 6 },
  ],
  [
    'ferrous iron is oxidized by a reversed cell, which takes the acid that is there',
    { 'Fe2+': ion('Fe', 2, 'reactant'), 'Fe3+': ion('Fe', 3, 'product'), acid: ion('H', 1) },
    { 'Fe2+': 0.1, acid: 0.1, 'Cl-': 0.3 },
    -1,
    { 'Fe3+': 1, acid: -1, 'OH-': 0 },
  ],
])('%s', (_, substances, solutes, potential_V, perElectron) => {
  const { gained } = electrolysed(worldWith(substances, solutes), potential_V, 20);
  for (const [id, moles] of Object.entries(perElectron)) expect(gained[id] / TWENTY_C_MOL).toBeCloseTo(moles, 5);
});

test('a couple that needs no ions brings none', () => {
  const { species } = compiled(worldWith(QUINONE, { Q: 0.1 }));
  expect(species.map(({ id }) => id).sort()).toEqual(['Cl-', 'K+', 'Q', 'QH2', 'water']);
});

test('a cell that is left at a voltage settles where Nernst says', () => {
  const { gained } = electrolysed(worldWith(IRON, FERRIC), 0.13, 500, 200_000);
  const odds = Math.exp((0.03 * FARADAY_C_MOL) / (8.314462618 * 298.15));
  expect(gained['Fe2+'] / 0.005).toBeCloseTo(odds / (1 + odds), 4);
});

test('the resistance is that of the salt that was poured', () => {
  const ohms = (salt) => {
    const { totals } = electrolysed(worldWith(QUINONE, { Q: 0.1, 'K+': salt, 'Cl-': salt }), 2.5, 1).state;
    return totals.ohmic_J / (1e-6 * 1000);
  };
  expect(ohms(0.1)).toBeCloseTo(0.005 / (1.2001 * 0.0005), 4);
  expect(ohms(0.01) / ohms(0.1)).toBeCloseTo(10, 1);
  expect(electrolysed(worldWith(QUINONE, { Q: 0.1 }), 2.5, 1).state.totals.passed_C).toBeLessThan(0.03);
});

test('the work that is not stored warms a jacketed vessel, and a bath takes it away', () => {
  const laws = { thermal: { UA_loss_W_K: 0 } };
  const { vessel, state } = electrolysed(worldWith(IRON, FERRIC, { components: ['thermal', ...CELL], laws }), 2.5, 100);
  expect(vessel.heat.electrical_J).toBeCloseTo(state.totals.work_J - state.totals.stored_J, 4);
  expect(vessel.temperature_K - 298.15).toBeGreaterThan(0.1);
  expect(electrolysed(worldWith(IRON, FERRIC), 2.5, 100).vessel.temperature_K).toBe(298.15);
});

test('the product reacts on while the current makes it', () => {
  const laws = { reaction: { reactions: { ageing: { equation: 'QH2 => tar', k: 0.002, Ea_J_mol: 0 } } } };
  const substances = { ...QUINONE, tar: { formula: 'C6H6O2' } };
  const document = worldWith(
    substances,
    { Q: 0.1, 'K+': 0.5, 'Cl-': 0.5 },
    { components: ['reaction', ...CELL], laws },
  );
  expect(electrolysed(document, 1, 20).gained.QH2 / (TWENTY_C_MOL / 2)).toBeCloseTo((1 - Math.exp(-2)) / 2, 5);
});

test('a fast couple is followed beside a fast equilibrium', () => {
  const binding = { equation: 'Fe3+ + Cl- <=> FeCl', k: 1e4, Ea_J_mol: 0, reverse: { K: 3 } };
  const document = worldWith({ ...IRON, FeCl: ion('FeCl', 2) }, FERRIC, {
    cell: { target: { E0_V: 0.77, k0_m_s: 1e-3 } },
    components: ['reaction', ...CELL],
    laws: { reaction: { reactions: { binding } } },
  });
  const { gained, state } = electrolysed(document, 0.1, 50, 400_000);
  const lnOdds = Math.log(gained['Fe2+'] / (0.005 + gained['Fe3+']));
  expect(lnOdds).toBeCloseTo((0.07 * FARADAY_C_MOL) / (8.314462618 * 298.15), 3);
  expect((gained['Fe2+'] * FARADAY_C_MOL) / state.totals.passed_C).toBeCloseTo(1, 6);
});

test('the cost follows from the settings, whatever current flows', () => {
  const [slow, fast] = [1e-6, 1e-4].map((km_m_s) =>
    electrolysed(worldWith(IRON, FERRIC, { cell: { km_m_s } }), 1, 500),
  );
  expect(fast.state.totals.work_J).toBeGreaterThan(2 * slow.state.totals.work_J);
  expect(fast.observation.cost).toBe(slow.observation.cost);
});

test('product that the solvent oxidizes gives no negative efficiency', () => {
  const document = realWorldOf(['reaction', ...CELL], { laws: { vessel: { initial_charge: { P: { mol: 0.01 } } } } });
  const { vessel, truth } = play(document, [
    { operation: 'add_solvent', solvent: 'water', volume_L: 0.025 },
    { operation: 'add_reagent', amount_mol: 0.001 },
    { operation: 'set_potential', potential_V: 1.2, current_mA: 0.001, electrolyte_profile: 2 },
    { operation: 'electrolyze', duration_s: 600 },
    ...ASSAY,
  ]);
  expect(vessel.stages.electrochemistry.totals.target_C).toBeLessThan(0);
  expect(truth).toMatchObject({ faradaic_efficiency: 0, energy_efficiency: 0, selective_product_yield: 0 });
});

test('the paper’s task converts as it does in world 1', () => {
  const first = documentOf('electrochemical-conversion');
  const [before, now] = [first, { ...first, schema_version: WORLD_VERSION }].map(
    (world) => play(world, first.protocols.reference).truth,
  );
  for (const channel of ['selective_product_yield', 'faradaic_efficiency', 'ohmic_efficiency', 'energy_efficiency'])
    expect(now[channel] / before[channel]).toBeCloseTo(1, 1);
});

test.each([
  [worldWith(IRON, FERRIC, { cell: { electrons: 2 } }), /moves 1 electron, not 2/, 'Use 1'],
  [worldWith(IRON, FERRIC, { cell: { side: { k0_m_s: 1e-8 } } }), /needs a byproduct/, 'Switch the side reduction off'],
  [worldWith({ ...IRON, 'Fe2+': ion('Cu', 2, 'product') }, FERRIC), /cannot turn Fe3\+ into Fe2\+/, undefined],
  [worldWith({}, { 'K+': 0.1, 'Cl-': 0.1 }), /each of those roles/, undefined],
])('a cell that cannot work is told why (%#)', (document, message, fix) => {
  const { diagnostics } = compileWorld(document);
  expect(diagnostics.map((entry) => [entry.message, entry.fix?.title])).toEqual([
    [expect.stringMatching(message), fix],
  ]);
});
