import { expect, it } from 'vitest';
import { parseEquation } from './equation.ts';
import { theoreticalYields } from './stoichiometry.ts';

const IDS = ['A', 'B', 'I', 'J', 'P', 'W', 'X'];
const species = IDS.map((id) => ({ id, role: { A: 'reactant', P: 'product' }[id] ?? 'spectator' }));

it.each([
  ['A => 2 P', 2],
  ['2 A => P', 0.5],
  ['A + 3 B => P + W', 1],
  ['A => 2 I; 3 I => P', 2 / 3],
  ['A => I; A + I => P', 0.5],
  ['A => I + J; I + J => P', 1],
  ['A => I + J; I => P; J => P', 2],
  ['A => I; I + J => P; A => X; X => J', 0.5],
  ['A + 2 W => I; I => P + W', 1],
  ['A + X <=> I; I => 2 P + X', 2],
  ['A + P => 2 P', 1],
  ['A => P; A => 3 P', 3],
  ['2 P <=> A', 2],
  ['A + X => P + I; I + B => P + X; B <=> 2 X', 2],
  ['A => I; B => P', 0],
])('finds that %s can make %d of P from a mole of A', (text, expected) => {
  const equations = text.split(';').map((equation) => parseEquation(equation, IDS).value);
  expect(theoreticalYields(equations, species)[IDS.indexOf('P')]).toBeCloseTo(expected, 12);
});

it('finds the yields of every species of a tangled network', () => {
  const many = Array.from({ length: 40 }, (_, i) => ({ id: `S${i}`, role: i === 0 ? 'reactant' : 'byproduct' }));
  const side = (...places) => new Map(places.map((i) => [`S${i}`, 1]));
  const equations = Array.from({ length: 120 }, (_, i) => ({
    reactants: i < 39 ? side(i) : side(i % 7, 7 + (i % 11)),
    products: i < 39 ? side(i + 1) : side(18 + (i % 13), 31 + (i % 9)),
    reversible: true,
  }));
  expect(theoreticalYields(equations, many).slice(1)).toEqual(Array(39).fill(expect.closeTo(1, 8)));
});
