import { expect, it } from 'vitest';
import { blockAt, rowForKey, rowsToDraw } from './row-window.ts';

it('draws every row in view and few others, wherever the list is scrolled', () => {
  for (let top = 0; top <= 188; top += 0.5) {
    const drawn = rowsToDraw(200, blockAt(top), 12, []);
    for (let row = Math.floor(top); row < top + 12; row++) expect(drawn).toContain(row);
    expect(drawn.length).toBeLessThanOrEqual(30);
  }
});

it('draws a list that has just become shorter than its scroll', () => {
  expect(rowsToDraw(3, blockAt(5000), 12, [4999])).toEqual([0, 1, 2]);
});

it('keeps pinned rows, once each and in order', () => {
  const drawn = rowsToDraw(5000, blockAt(800), 1, [4000, 2, 800]);
  expect([drawn[0], drawn.at(-1), drawn.filter((row) => row === 800).length]).toEqual([2, 4000, 1]);
});

it('moves by a row, by a page and to the ends, and never past them', () => {
  const keys = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End', 'a'];
  expect(keys.map((key) => rowForKey(key, 5, 100, 9))).toEqual([4, 6, 1, 14, 1, 100, null]);
});
