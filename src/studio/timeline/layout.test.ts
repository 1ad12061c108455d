import { expect, test } from 'vitest';
import { nearestStep, placeOf, stepForKey, stepsToDraw } from './layout.ts';

const marksAt = (times) => times.map((time_s) => ({ status: 'committed', label: 'wait', time_s }));

test('a lone rollback among 100,000 commits is drawn, with no more marks than fit', () => {
  const marks = marksAt(Array.from({ length: 100_000 }, (_, index) => index));
  marks[54_320].status = 'rolled_back';
  const drawn = stepsToDraw(marks, 'step', 90);
  expect(drawn).toContain(54_321);
  expect(drawn.length).toBeLessThanOrEqual(91);
});

test('pointing at a step finds it, on either axis', () => {
  const marks = marksAt([10, 20, 600, 1000]);
  for (const axis of ['step', 'time']) {
    expect([0, 1, 2, 3, 4].map((step) => nearestStep(marks, axis, placeOf(marks, axis, step)))).toEqual([
      0, 1, 2, 3, 4,
    ]);
  }
  expect(placeOf(marks, 'time', 3)).toBe(0.6);
});

test('a run that takes no time is spread by step', () => {
  expect(placeOf(marksAt([0, 0]), 'time', 1)).toBe(0.5);
});

test('keys stop at the ends, and other keys are left alone', () => {
  expect(['ArrowLeft', 'PageDown', 'End', 'Tab'].map((key) => stepForKey(key, 0, 50))).toEqual([0, 5, 50, null]);
});

test('for a presenter, every key that goes down or right is one step on', () => {
  const keys = ['PageDown', 'ArrowDown', 'ArrowRight', 'PageUp', 'ArrowUp', 'ArrowLeft'];
  expect(keys.map((key) => stepForKey(key, 6, 50, true))).toEqual([7, 7, 7, 5, 5, 5]);
});
