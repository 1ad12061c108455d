import { expect, test } from 'vitest';
import { readView, writeView } from './fragment.ts';

test('a view survives the address', () => {
  for (const view of [
    { screen: 'fork', step: 0, student: false },
    { screen: 'learn', step: null, student: true },
    { screen: 'learn', step: null, student: false, lesson: { id: 'a&b', page: 2 } },
  ]) {
    expect(readView(writeView(view))).toEqual(view);
  }
});

test('junk falls back to the last step of Run', () => {
  expect(readView('#screen=__proto__&step=-1')).toEqual({ screen: 'run', step: null, student: false });
});

test('a student address cannot point at a screen that shows laws', () => {
  expect(readView('#screen=design&student=1').screen).toBe('run');
});
