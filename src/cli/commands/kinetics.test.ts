import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../testing.ts';

const { chemworld } = scratch();

function kinetics(mechanism, ...args) {
  return chemworld([
    'kinetics',
    mechanism,
    '--temperature',
    '350',
    '--initial',
    'Ether=0.4',
    '--times',
    '600',
    ...args,
  ]);
}

it('gives concentrations in the order of the times, in any units', () => {
  const json = (...args) =>
    JSON.parse(kinetics(resolve('worlds/examples/first-reaction.json'), '--json', ...args).stdout).c_mol_L;
  const { Ether } = json('--times', '10min,0', '--temperature', '76.85 °C', '--initial', 'Ether=400 mM');
  expect(Ether).toEqual([json().Ether[0], 0.4]);
  expect(Ether[0]).toBeLessThan(0.4);
  expect(json('--solvent', 'water').Ether[0]).toBeLessThan(Ether[0]);
});

it('prints a table for people', () => {
  expect(kinetics('first-reaction', '--times', '0').stdout).toMatch(/^time \(s\) .*Ether \(mol\/L\).*\n0 .*0\.400000/);
});

it.each([
  [['first-reaction', '--initial', 'Ether=0,4'], /decimal points/],
  [['first-reaction', '--initial', 'Q=1'], /"Q" is not a species/],
  [['first-reaction', '--times', '-1'], /0 s or more/],
  [['first-reaction', '--temperature', '3 L'], /not a unit of temperature/],
  [['absent.yaml'], /no such file/],
  [[resolve('package.json')], /chemworld_mechanism_v1/],
])('refuses %j with the cause', (args, reason) => {
  expect(kinetics(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
});

function typed(file, initial, times = '100') {
  const path = resolve(`src/kernel/components/reaction/fixtures/${file}.yaml`);
  return kinetics(path, '--initial', initial, '--times', times, '--json');
}

it.each([
  ['mechanism', 'A=1 M', '100', 'A', 0.367879],
  ['mechanism', 'A=1e6 µM', '100', 'A', 0.367879],
  ['mechanism', 'A=1e6uM', '100', 'A', 0.367879],
  ['mechanism', 'A=1000 mol/m3', '100', 'A', 0.367879],
  ['mechanism', 'A=1 mol L-1', '2 minutes', 'A', 0.301194],
  ['electron', 'Fe3+=1', '100', 'Fe3+', 0.367879],
  ['ethene', 'CH2=CH2=1', '100', 'CH2=CH2', 0.333333],
])('runs %s.yaml from %s for %s', (file, initial, times, id, expected) => {
  expect(JSON.parse(typed(file, initial, times).stdout).c_mol_L[id][0]).toBeCloseTo(expected, 6);
});

it('says how to write a hydrate whose dot was taken for a decimal point', () => {
  expect(typed('hydrate', 'Hydrate=1')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/taken for CuSO5.5H2.*write CuSO4·5H2O/),
  });
});
