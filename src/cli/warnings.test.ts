import { expect, it } from 'vitest';
import { oneStep } from '../study/testing.ts';
import { scratch } from './testing.ts';

const { chemworld, file } = scratch();
const world = file('slip.json', oneStep({ k: 1, Ea_J_mol: 47 }));

it.each([
  ['run', '--actions', file('actions.json', [{ operation: 'pour', bottle: 'feed', volume_L: 0.02 }])],
  ['kinetics', '--temperature', '300', '--initial', 'A=1', '--times', '1'],
])('%s warns on stderr of an energy with no unit', (command, ...flags) => {
  const { status, stderr } = chemworld([command, world, ...flags]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"47 kJ/mol"')]);
});

it('serve keeps a warning that tells of a law from its agent', () => {
  const { stdout, stderr } = chemworld(['serve', world], '{"method": "describe"}\n');
  expect(stdout).toContain('feed');
  expect(stdout + stderr).not.toContain('47 kJ/mol');
});
