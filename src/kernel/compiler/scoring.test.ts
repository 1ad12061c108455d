import { expect, test } from 'vitest';
import { compiled, realWorldOf } from '../../study/testing.ts';

const SHELF = { feed: { solvent: 'water', solutes: { acetone: 0.5, 'Na+': 0.1, 'Cl-': 0.1 } }, toluene: {} };
const SUBSTANCES = {
  acetone: { role: 'reactant' },
  P: { formula: 'C3H8O', role: 'product' },
  'Na+': { formula: 'Na', charge: 1 },
  'Cl-': { formula: 'Cl', charge: -1 },
};

function cardOf(kinds, laws = {}) {
  return compiled(realWorldOf([...kinds, 'observation'], { shelf: SHELF, laws: { substances: SUBSTANCES, ...laws } }))
    .card;
}

test.each([
  ['electrochemistry', ['electrochemistry'], {}, 1],
  ['distillation', ['thermal', 'distillation'], {}, 0.96],
  ['crystallization', ['crystallization'], { crystallization: { solubility_mol_L: { water: 0.1 } } }, 1],
  ['partition', ['phase'], {}, 0.85],
])('alone on a shelf, the %s score counts only what can be read, and can be as high', (family, kinds, laws, most) => {
  const { scoring, observations } = cardOf(kinds, laws);
  const channels = observations.map(({ name }) => name);
  expect(scoring.family).toBe(family);
  expect([...scoring.metrics, ...Object.keys(scoring.weights)].filter((name) => !channels.includes(name))).toEqual([]);
  expect(Object.values(scoring.weights).reduce((total, weight) => total + Math.max(0, weight), 0)).toBeCloseTo(most, 2);
});

test('with a reaction, a still is scored as in the paper', () => {
  expect(cardOf(['reaction', 'thermal', 'distillation']).scoring.weights).toEqual({
    reaction_score: 0.4,
    distillate_purity: 0.34,
    distillate_recovery: 0.22,
    solvent_loss: -0.1,
  });
});
