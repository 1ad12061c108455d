import generalExp from '@stdlib/math-base-special-exp';
import { expect, test } from 'vitest';
import { exp } from './exp.ts';
import { uniformStream } from './noise.ts';

test("exp has the bits of stdlib's, on which stored runs rest", () => {
  const uniform = uniformStream(['exp']);
  const spread = [1e-8, 1e-3, 1, 30, 760].flatMap((size) => Array.from({ length: 20_000 }, () => size * uniform()));
  const seams = Array.from({ length: 2200 }, (_, k) => (k * Math.LN2) / 2);
  const sizes = [0, Number.MIN_VALUE, 2 ** -28, 700, Infinity, Number.NaN, ...seams, ...spread];
  expect(sizes.flatMap((x) => [x, -x]).filter((x) => !Object.is(exp(x), generalExp(x)))).toEqual([]);
});
