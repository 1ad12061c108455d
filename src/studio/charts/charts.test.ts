import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fractionOf, scaleOf, valueAlong } from './scale.ts';
import { decimate, nearestPoint, seriesTable } from './series.ts';

test('decimation keeps both ends and every lone spike', () => {
  const y = new Array(100_000).fill(1);
  y[12_345] = 9;
  y[77_777] = -9;
  const kept = decimate(y, 200);
  expect(kept).toEqual(expect.arrayContaining([0, 12_345, 77_777, 99_999]));
  expect(kept.length).toBeLessThanOrEqual(402);
});

test('an axis holds its data between a few round ticks', () => {
  const value = fc.double({ min: -1e12, max: 1e12, noNaN: true });
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), (values) => {
      const scale = scaleOf({ name: 'y' }, [values], 4, true);
      expect(scale.ticks.length).toBeGreaterThanOrEqual(2);
      expect(scale.ticks.length).toBeLessThanOrEqual(8);
      for (const one of values) expect(Math.abs(fractionOf(scale, one) - 0.5)).toBeLessThan(0.5001);
    }),
    { seed: 9, numRuns: 500 },
  );
});

test('a logarithmic axis has decades, skips zero and inverts', () => {
  const scale = scaleOf({ name: 'k', log: true }, [[0, 2, 900]], 4, true);
  expect(scale.ticks).toEqual([1, 10, 100, 1000]);
  expect(valueAlong(scale, fractionOf(scale, 30))).toBeCloseTo(30);
});

test('the nearest point is never a gap', () => {
  expect(nearestPoint({ name: 'A', x: [0, 1, 5], y: [1, null, 3] }, 1.2)).toBe(0);
});

test('the exported table has units and every point', () => {
  const series = [{ name: 'A', x: [0, 1], y: [1 / 3, null] }];
  expect(seriesTable({ name: 'Time', unit: 's' }, { name: 'Yield', unit: '1' }, series)).toEqual({
    header: ['Series', 'Time (s)', 'Yield'],
    rows: [
      ['A', 0, 1 / 3],
      ['A', 1, null],
    ],
  });
});
