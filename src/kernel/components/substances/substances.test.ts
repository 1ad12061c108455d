import { expect, test } from 'vitest';
import { compiled, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';

function worldWith(substances) {
  return realWorldOf(['observation'], { shelf: { water: {} }, laws: { substances } });
}

test('Antoine constants alone give water its heat of vaporisation, 40.7 kJ/mol, within 3 %', () => {
  const { species } = compiled(worldWith({ W: { formula: 'H2O', antoine: { A: 10.196, B: 1730.63, C: -39.72 } } }));
  const { dHvap_J_mol } = species.find(({ id }) => id === 'W').volatility;
  expect(Math.abs(dHvap_J_mol / 40_660 - 1)).toBeLessThan(0.03);
});

test('a second product is a warning at its place, in a world with no reaction too', () => {
  const { warnings } = compileWorld(worldWith({ acetone: { role: 'product' }, ethanol: { role: 'product' } }));
  expect(warnings).toMatchObject([{ path: 'laws.substances.ethanol.role', fix: { title: 'Make ethanol byproduct' } }]);
});
