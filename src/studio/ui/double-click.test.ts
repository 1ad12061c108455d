import { expect, it } from 'vitest';
import { isEcho } from './double-click.ts';

const first = { count: 1, repeats: false };
const second = { count: 2, repeats: false };

it('drops the second click of each pair', () => {
  const acting = [1, 2, 3, 4, 5, 1].filter((count) => !isEcho(first, { count, repeats: false }));
  expect(acting).toEqual([1, 3, 5, 1]);
});

it('counts each click on a control that repeats, unless it has only just come under the pointer', () => {
  expect(isEcho({ ...first, repeats: true }, { ...second, repeats: true })).toBe(false);
  expect(isEcho(first, { ...second, repeats: true })).toBe(true);
  expect(isEcho({ ...first, repeats: true }, second)).toBe(true);
});
