import { expect, it } from 'vitest';
import { isEcho } from './double-click.ts';

const first = { count: 1, time_ms: 1000, repeats: false };
const second = { count: 2, time_ms: 1150, repeats: false };

it('drops the second click of a double click, and the third of a triple', () => {
  expect(isEcho(first, second)).toBe(true);
  expect(isEcho(second, { ...second, count: 3, time_ms: 1300 })).toBe(true);
});

it('counts a click elsewhere, and an unhurried one in the same place', () => {
  expect(isEcho(first, { ...second, count: 1 })).toBe(false);
  expect(isEcho(first, { ...second, time_ms: 1450 })).toBe(false);
});

it('counts each click on a control that repeats, unless it has only just come under the pointer', () => {
  expect(isEcho({ ...first, repeats: true }, { ...second, repeats: true })).toBe(false);
  expect(isEcho(first, { ...second, repeats: true })).toBe(true);
  expect(isEcho({ ...first, repeats: true }, second)).toBe(true);
});
