import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findRoot } from './roots.ts';

it('finds a smooth root to machine precision in few evaluations', () => {
  let evaluations = 0;
  const f = (x) => {
    evaluations++;
    return Math.cos(x) - x;
  };
  expect(findRoot(f, 0, 1)).toBeCloseTo(0.7390851332151607, 15);
  expect(evaluations).toBeLessThan(12);
});

it('finds a root at either end, and at a jump', () => {
  expect(findRoot((x) => x, 0, 1)).toBe(0);
  expect(findRoot((x) => x - 1, 0, 1)).toBe(1);
  expect(findRoot((x) => (x < 0.3 ? -1 : 1), 0, 1)).toBeCloseTo(0.3, 14);
});

it('has no answer without a bracket', () => {
  expect(findRoot((x) => x * x + 1, -1, 1)).toBeUndefined();
  expect(findRoot(() => Number.NaN, -1, 1)).toBeUndefined();
});

it('finds the root of a steep function from ends in either order', () => {
  const property = fc.property(fc.double({ min: -9, max: 9, noNaN: true }), fc.constantFrom(-10, 10), (root, end) => {
    expect(findRoot((x) => Math.expm1(5 * (x - root)), end, -end, 1e-13)).toBeCloseTo(root, 11);
  });
  fc.assert(property, { seed: 1 });
});
