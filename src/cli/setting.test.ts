import { expect, it } from 'vitest';
import { readSetting } from './setting.ts';
import { scratch } from './testing.ts';

const { chemworld } = scratch();

it.each([
  ['r.A=7e7 cm^3/mol/s', 'r.A', '7e7 cm^3/mol/s'],
  ['r.A = 1e5', 'r.A', 1e5],
  ['r.orders.CH2=CH2=2', 'r.orders.CH2=CH2', 2],
  ['r={"equation":"A=2B"}', 'r', { equation: 'A=2B' }],
  ['laws.r.A=2', 'r.A', 2],
  ['r=null', 'r', null],
])('reads %s', (setting, path, value) => {
  expect(readSetting(setting)).toEqual({ ok: true, value: { path, value } });
});

it('changes a run’s law to a value with a unit', () => {
  const run = (A) =>
    chemworld([
      'run',
      'reaction-to-assay',
      '--protocol',
      'reference',
      '--change',
      `0:reaction.reactions.coupling.A=${A}`,
    ]);
  const [typed, plain, unchanged] = ['7e9 cm^3/mol/s', 7e6, 6e4].map((A) => /final_assay.*/.exec(run(A).stdout)[0]);
  expect(typed).toBe(plain);
  expect(typed).not.toBe(unchanged);
  expect(run('5 1/s')).toMatchObject({ status: 2, stderr: expect.stringContaining('Use L/(mol·s)') });
});
