import { expect, it } from 'vitest';
import { estimate, studentT975 } from './statistics.ts';

it.each([
  [1, 12.706],
  [6, 2.4469],
  [10, 2.2281],
  [29, 2.0452],
  [1000, 1.9623],
])("has Student's t for %i degrees of freedom", (freedom, tabulated) => {
  expect(studentT975(freedom)).toBeCloseTo(tabulated, 3);
});

it("gives Student's interval, and leaves nulls out", () => {
  // The standard deviation is 1, and t is 4.30265 for two degrees of freedom.
  expect(estimate([1, null, 2, 3])).toEqual({
    mean: 2,
    low: expect.closeTo(2 - 4.30265 / Math.sqrt(3), 9),
    high: expect.closeTo(2 + 4.30265 / Math.sqrt(3), 9),
    count: 3,
  });
  const twenty = Array.from({ length: 20 }, (_, i) => (i % 2 ? 1 : -1));
  expect(estimate(twenty).high).toBeCloseTo(2.093 / Math.sqrt(19), 4);
  expect(estimate([0.5])).toEqual({ mean: 0.5, low: null, high: null, count: 1 });
  expect(estimate([null])).toBeNull();
});
