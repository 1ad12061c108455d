import { expect, test } from 'vitest';
import { uniformStream } from '../kernel/numerics/noise.ts';
import { maximize } from './maximize.ts';

const peaks = (landscape, evaluations) => [...maximize(landscape, evaluations, uniformStream(['test']))];

test('finds a narrow top on a slanted ridge, under the right choice', () => {
  const merit = ([x, y, choice]) => (Math.floor(choice * 4) === 2 ? 1 : 0) - 5 * (x - y - 0.1) ** 2 - (x - 0.7) ** 2;
  const { point } = peaks({ levels: [0, 0, 4], starts: [], merit }, 300).at(-1);
  expect(point[0]).toBeCloseTo(0.7, 1);
  expect(point[1]).toBeCloseTo(0.6, 1);
  expect(Math.floor(point[2] * 4)).toBe(2);
});

test('keeps to its count of evaluations and to the cube, and keeps the start where nothing is better', () => {
  const seen = [];
  const found = peaks({ levels: [0, 0], starts: [[0.3, 1]], merit: (point) => 0 * seen.push(point) }, 40);
  expect(seen).toHaveLength(40);
  expect(seen.flat().every((unit) => unit >= 0 && unit <= 1)).toBe(true);
  expect(found.at(-1).point).toEqual([0.3, 1]);
});
