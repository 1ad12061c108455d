import { expect, it } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { WORLD_2 } from '../kernel/editions/world-2/edition.ts';
import { volumeIn } from '../kernel/model/vessel.ts';
import { compiled, documentOf, play, worldOf } from '../study/testing.ts';
import { courseOf } from './design-course.ts';

const REQUEST = {
  temperature_K: 360,
  duration_s: 900,
  reagent_mol_L: 0.4,
  catalyst_mol_L: 0.008,
  solvent: 1,
  catalyst: 1,
  stirring_rpm: 600,
  seed: 3,
  held: false,
};
const ACTIONS = [
  { operation: 'add_solvent', volume_L: 0.025, solvent: 'ethanol' },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'add_catalyst', catalyst_amount_mol: 0.0002, catalyst: 'cat_b' },
  { operation: 'heat', target_temperature_K: 360, duration_s: 900, stirring_speed_rpm: 600 },
];
const first = documentOf('first-reaction');

it.each([
  ['its own mechanism', first],
  ['no catalyst among its species', withValueAt(first, ['laws', 'reaction', 'species', 'Catalyst'], undefined)],
  ['the format of world 2', { ...first, schema_version: WORLD_2.version }],
  ['a slow jacket', withValueAt(first, ['laws', 'thermal', 'jacket_tau_s'], 300)],
  ['a reaction with a work-up', documentOf('reaction-to-purification')],
  ['the default mechanism', documentOf('react-extract-crystallize')],
])('the plot of a world with %s ends where the run does', (_, document) => {
  const { statuses, vessel } = play(document, ACTIONS, REQUEST.seed);
  expect(statuses).toEqual(ACTIONS.map(() => 'committed'));
  const { c_mol_L, times_s } = courseOf(document, REQUEST).value;
  expect([times_s[0], times_s.at(-1)]).toEqual([0, 900]);
  for (const [i, { id }] of compiled(document).species.entries())
    expect(c_mol_L[id].at(-1)).toBeCloseTo(vessel.batch.mol[i] / volumeIn(vessel), 9);
});

it('held at one temperature, it plots first-order decay at the rate that the laws give', () => {
  const reaction = {
    species: { X: { formula: 'CH4', role: 'reactant' }, Y: { formula: 'CH4', role: 'product' } },
    reactions: { only: { equation: 'X => Y', A: 0.01 } },
    stirring: { unstirred_share: 1 },
  };
  const unfinished = worldOf(['reaction'], { laws: { reaction, instance: { spread: 0 } } });
  const { value } = courseOf(unfinished, { ...REQUEST, duration_s: 100, reagent_mol_L: 2, held: true });
  expect(value.c_mol_L.X.at(-1)).toBeCloseTo(2 / Math.E, 6);
});
