import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../testing.ts';

const { chemworld } = scratch();
const sample = (name) => resolve('src/cli/fixtures/mechanisms', name);
const CONDITIONS = ['--temperature', '350', '--initial', 'A=1', '--times', '100'];

it.each([
  ['dropped-ea.yaml', 0.931386, [9], /Line 9 .*mass_action has no "Ea_J_per_mol"/],
  ['dropped-keq.yaml', (1 + Math.exp(-2)) / 2, [9], /Line 9 .*read as reversible_arrhenius/],
  ['dropped-orders.yaml', 0.5, [9], /Line 9 .*"forward_orders"/],
  ['dropped-units.yaml', 0.931386, [], /^$/],
  ['reactions.txt', Math.exp(-1), [1, 1, 1, 1], /stand-ins.*\n.*A \(reactant\), P \(product\)/],
])('gives the course of %s, and its warnings on stderr and in JSON', (name, left, lines, said) => {
  const { status, stdout, stderr } = chemworld(['kinetics', sample(name), ...CONDITIONS, '--json']);
  const { c_mol_L, warnings } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(c_mol_L.A[0]).toBeCloseTo(left, 6);
  expect(stderr).toMatch(said);
  expect(warnings.map(({ line }) => line)).toEqual(lines);
});

describe.each([['kinetics', ...CONDITIONS], ['check'], ['import']])('%s', (command, ...flags) => {
  it.each([
    ['cantera.yaml', 'Cantera YAML'],
    ['sbml.xml', 'SBML'],
    ['antimony.txt', 'Antimony'],
  ])('names %s as what it is', (name, kind) => {
    expect(chemworld([command, sample(name), ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(kind),
    });
  });
});

it.each(['check', 'import'])('%s names a list of reactions as a mechanism', (command) => {
  expect(chemworld([command, sample('reactions.txt')]).stderr).toContain('This is a reaction mechanism');
});
