import { expect, it } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { volumeIn } from '../kernel/model/vessel.ts';
import { compiled, play, realWorldOf } from '../study/testing.ts';
import { mixtureCourse } from './design-mixture.ts';

const hydrolysis = {
  equation: 'acetic_anhydride + water => 2 acetic_acid',
  orders: { acetic_anhydride: 1 },
  k: '0.158 1/min',
  Ea_J_mol: '46.8 kJ/mol',
  dH_J_mol: '-58.4 kJ/mol',
};
const worldWith = (components, spread = 0) =>
  realWorldOf(components, {
    shelf: { water: {}, acetic_anhydride: {} },
    laws: { instance: { spread }, reaction: { reactions: { hydrolysis } } },
  });
const portions = { water: { volume_L: 0.05 }, acetic_anhydride: { mass_g: 2 } };
const REQUEST = { charge: { portions }, heating: 'held', temperature_K: 298.15, duration_s: 200, seed: 3 };
const CHARGING = [
  { operation: 'pour', bottle: 'water', volume_L: 0.05 },
  { operation: 'weigh', bottle: 'acetic_anhydride', mass_g: 2 },
];
const WAIT = { operation: 'wait', duration_s: 200 };

it.each([
  ['in a bath', [], {}, WAIT],
  ['with its jacket off', ['thermal'], { heating: 'off' }, WAIT],
  [
    'heated',
    ['thermal'],
    { heating: 'jacket', temperature_K: 315 },
    { ...WAIT, operation: 'heat', target_temperature_K: 315 },
  ],
])('the plot of a mixture %s ends where the run on that seed does', (_, more, conditions, action) => {
  const document = worldWith(['reaction', 'observation', ...more], 0.2);
  const { statuses, vessel } = play(document, [...CHARGING, action], REQUEST.seed);
  expect(statuses).toEqual(Array(3).fill('committed'));
  const { c_mol_L, times_s, excess } = mixtureCourse(document, { ...REQUEST, ...conditions }).value;
  expect([times_s[0], times_s.at(-1), excess]).toEqual([0, 200, ['water']]);
  const ids = compiled(document).species.map(({ id }) => id);
  for (const id of ['acetic_acid', 'acetic_anhydride'])
    expect(c_mol_L[id].at(-1)).toBeCloseTo(vessel.batch.mol[ids.indexOf(id)] / volumeIn(vessel), 9);
});

it("plots a plant's mechanism in its reactor, by that vessel's own laws and capacity", () => {
  const { components, ...alone } = worldWith(['reaction', 'thermal']);
  const vessels = { a_tank: { components: [{ kind: 'observation' }] }, reactor: { capacity_L: 0.5, components } };
  const own = { thermal: { UA_W_K: 0.3 } };
  const lines = { out: { from: 'reactor', to: 'a_tank' } };
  const plant = {
    ...alone,
    vessels,
    lines,
    laws: { ...alone.laws, thermal: { UA_W_K: 9 }, vessels: { reactor: own } },
  };
  const charge = { portions: { ...portions, water: { volume_L: 0.3 } } };
  const request = { ...REQUEST, charge, heating: 'jacket', temperature_K: 330 };
  const single = (laws) =>
    mixtureCourse({ ...alone, components, capacity_L: 0.5, laws: { ...alone.laws, ...laws } }, request).value;
  const course = mixtureCourse(plant, request).value;
  expect(course).toEqual(single(own));
  expect(course).not.toEqual(single({ thermal: plant.laws.thermal }));
});

it.each([[[]], [['thermal']]])('held at 40 °C with %j, a stated concentration decays as Arrhenius says', (more) => {
  const charge = { solvent: 'water', solutes: { acetic_anhydride: 1e-3 } };
  const { c_mol_L } = mixtureCourse(worldWith(['reaction', ...more]), {
    ...REQUEST,
    charge,
    temperature_K: 313.15,
  }).value;
  const k = (0.158 / 60) * Math.exp((46_800 / 8.314462618) * (1 / 298.15 - 1 / 313.15));
  expect(c_mol_L.acetic_anhydride[0]).toBeCloseTo(1e-3, 12);
  expect(c_mol_L.acetic_anhydride.at(-1) / 1e-3).toBeCloseTo(Math.exp(-200 * k), 4);
});

it('plots in spite of a fault in the task, and says why it cannot plot a charge', () => {
  const document = withValueAt(worldWith(['reaction']), ['task', 'budget'], -1);
  const reason = (given) => mixtureCourse(document, { ...REQUEST, charge: { portions: given } }).reason;
  expect([portions, {}, { water: { volume_L: 5 } }].map(reason)).toEqual([
    undefined,
    'Say how much of each bottle goes in.',
    'The vessel holds only 100 mL.',
  ]);
});

it('leaves the solvent out also when the other reactant is used up', () => {
  const spent = withValueAt(worldWith(['reaction']), ['laws', 'reaction', 'reactions', 'hydrolysis'], {
    equation: hydrolysis.equation,
    orders: { acetic_anhydride: 0 },
    k: 0.1,
  });
  expect(mixtureCourse(spent, REQUEST).value.excess).toEqual(['water']);
});
