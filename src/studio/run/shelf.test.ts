import { expect, it } from 'vitest';
import { compiled, realWorldOf } from '../../study/testing.ts';
import { unhidden } from '../charts/series.ts';
import { describeAction } from './action-words.ts';
import { actionOf, draftOf } from './draft.ts';
import { readingGroups } from './reading-groups.ts';
import { broughtInWords } from './shelf-words.ts';

const shelf = { vinegar: { solvent: 'water', solutes: { acetic_acid: '5 mM' } } };
const { card } = compiled(realWorldOf(['observation'], { shelf }));

it('names a bottle by its label, also when the action gives its index', () => {
  const { values } = describeAction({ operation: 'pour', bottle: 0, volume_L: 0.01 }, card);
  expect(values).toBe('vinegar · 10 mL · 5 mM acetic_acid in water');
});

it('leaves an optional field out, even after an action that had it', () => {
  const [stirred, plain] = [{ stirring_speed_rpm: 300 }, {}].map((rest) => ({
    operation: 'wait',
    duration_s: 5,
    ...rest,
  }));
  const draft = draftOf(card, plain, draftOf(card, stirred));
  expect([draft.operation, actionOf(card, draft)]).toEqual(['wait', plain]);
  expect(actionOf(card, draftOf(card, stirred))).toEqual(stirred);
});

it('counts equivalents against the reactant, or else the first reagent', () => {
  const stocks = [{ bottle: 'lye', ingredients: [{ id: 'OH-', isSolvent: false, per: { L: 0.1 } }] }];
  const added = [
    { id: 'water', isSolvent: true, mol: 1 },
    { id: 'acid', isSolvent: false, mol: 0.004 },
    { id: 'ester', isSolvent: false, mol: 0.002 },
  ];
  const words = (reactant, unit = 'L') =>
    broughtInWords({ stocks, added, reactant }, { bottle: 'lye', unit, amount: 0.03 });
  expect(words('ester')).toBe('Brings 3 mmol OH- (1.5 equiv), against ester.');
  expect(words(null)).toBe('Brings 3 mmol OH- (0.75 equiv), against acid.');
  expect(words(null, 'g')).toContain('not known');
});

it('gives each unit an axis that holds its readings', () => {
  const groups = readingGroups([
    { name: 'pH', unit: '', values: [-0.3] },
    { name: 'a_mol_L', unit: 'mol/L', values: [2, 3] },
    { name: 'b_mol_L', unit: 'mol/L', values: [1, 0] },
    { name: 'yield', unit: null, values: [0.4] },
  ]);
  expect(groups.map(({ y, series }) => [y.name, y.domain, series.length])).toEqual([
    ['Concentration', undefined, 2],
    ['pH', [-1, 14], 1],
    ['Reading', [0, 1], 1],
  ]);
});

it('dashes a line that would hide an earlier one', () => {
  const lines = [
    [0, 1],
    [0, 2],
    [0, 1],
  ].map((y) => ({ x: [0, 1], y }));
  expect(unhidden(lines).map(({ dashed }) => Boolean(dashed))).toEqual([false, false, true]);
});
