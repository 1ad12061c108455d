import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compareWithOracle } from '../study/oracles/oracles.ts';
import { mechanismKinetics, readMechanism } from './mechanism.ts';

const read = (name) => readFileSync(`../shared/interop/peer-files/${name}`, 'utf8');

it.each(JSON.parse(read('mechanism-results.json')).cases)("gives the peer's numbers for $id", (oracle) => {
  const { file, T_K, c0_mol_L, times_s } = oracle.input;
  const laws = readMechanism(read(`mechanisms/${file}`));
  expect(laws.reason).toBeUndefined();
  expect(laws.warnings.filter(({ message }) => !/^These are notes|^"phase"/.test(message))).toEqual([]);
  expect(laws.warnings.length).toBeLessThanOrEqual(2);
  const course = mechanismKinetics(laws.value, { temperature_K: T_K, initial_mol_L: c0_mol_L, times_s });
  expect(compareWithOracle({ integrable: course.ok, ...course.value }, oracle)).toEqual([]);
});
