import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean } from '../../kernel/numerics/math.ts';
import { keyedNormal } from '../../kernel/numerics/noise.ts';
import { chanceToBeat, improvement, interquartileMean, pooledInterval } from './bootstrap.ts';

test.each([
  [[100, 1, 2, 3, 4, 5, 9, -50], 3.5],
  [[0, 1, 2, 6, 100], 3],
  [[1, 2, 9], 4],
])('the interquartile mean of %j is %d', (values, expected) => {
  expect(interquartileMean(values)).toBe(expected);
});

test('the chance to beat is the count over all pairs, with a tie as half', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, (ours, theirs) => {
      const pairs = ours.flatMap((a) => theirs.map((b) => (Math.sign(a - b) + 1) / 2));
      expect(chanceToBeat(ours, theirs)).toBeCloseTo(mean(pairs), 12);
    }),
    { seed: 1 },
  );
});

test('the interval has the width that the spread within worlds gives, however far apart the worlds lie', () => {
  const strata = [0, 100, 200, 300].map((level) =>
    Array.from({ length: 50 }, (_, i) => level + keyedNormal([level, i])),
  );
  const variance = mean(strata.flatMap((values) => values.map((value) => (value - mean(values)) ** 2)));
  const interval = pooledInterval(strata, mean);
  expect((interval.high - interval.low) / (2 * 1.96 * Math.sqrt(variance / 200))).toBeCloseTo(1, 1);
  expect(pooledInterval(strata, mean)).toEqual(interval);
});

test('with one run in each world the worlds are drawn, and a single run has no interval', () => {
  expect(pooledInterval([[0], [1]], mean)).toEqual({ value: 0.5, low: 0, high: 1 });
  expect(pooledInterval([[0.3], [null]], mean)).toEqual({ value: 0.3, low: null, high: null });
  expect(pooledInterval([[null]], mean)).toBeNull();
});

test('agents are compared within each world', () => {
  const ahead = (level) => [0, 1].map((seed) => [level + 2 + seed, level + seed]);
  expect(improvement([ahead(0), ahead(50)])).toEqual({ value: 1, low: 1, high: 1 });
});
