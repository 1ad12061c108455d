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
