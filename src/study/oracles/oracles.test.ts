import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkOracle, ORACLE_FILES } from './oracles.ts';

const folder = process.env.ORACLES && resolve(process.env.INIT_CWD ?? '.', process.env.ORACLES);
const files = folder
  ? readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
  : ORACLE_FILES;

describe.each(files)('$topic', ({ cases }) => {
  test.each(cases)('$model: $id', (oracle) => {
    expect(checkOracle(oracle)).toEqual([]);
  });
});

test('there are cases to run', () => {
  expect(files.flatMap((file) => file.cases).length).toBeGreaterThan(0);
});

test('an unknown model fails', () => {
  expect(checkOracle({ ...ORACLE_FILES[0].cases[0], model: 'alchemy' })).toEqual([
    'No component has a model named alchemy',
  ]);
});

test('a number outside its tolerance fails', () => {
  const oracle = ORACLE_FILES.flatMap((file) => file.cases).find((entry) => entry.model === 'nernst');
  expect(checkOracle({ ...oracle, expected: { E_V: oracle.expected.E_V + 1e-6 } })).toHaveLength(1);
});
