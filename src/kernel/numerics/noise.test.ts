import { expect, test } from 'vitest';
import { keyEnd, keyedNormal, normalsUnder } from './noise.ts';

test('keyed draws are standard normal, uncorrelated, and a function of the key alone', () => {
  const draws = Array.from({ length: 20_000 }, (_, i) => keyedNormal(['test', i]));
  const mean = (term) => draws.reduce((total, z, i) => total + term(z, i), 0) / draws.length;
  expect(mean((z) => z)).toBeCloseTo(0, 1);
  expect(mean((z) => z * z)).toBeCloseTo(1, 1);
  expect(mean((z) => Number(Math.abs(z) > 1.96))).toBeCloseTo(0.05, 2);
  expect(mean((z, i) => z * draws.at(i - 1))).toBeCloseTo(0, 1);
  expect(keyedNormal(['test', 17])).toBe(draws[17]);
});

test('a key that is given in two parts draws what the whole key does', () => {
  expect(normalsUnder(['law', 'a "key"', 7])(keyEnd(['thermal', '', 2]))).toBe(
    keyedNormal(['law', 'a "key"', 7, 'thermal', '', 2]),
  );
});
