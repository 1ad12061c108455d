import { beforeEach, expect, test, vi } from 'vitest';
import { redo, replaceDocument, setText, undo, useDocument } from './store.ts';

vi.useFakeTimers();
beforeEach(() => replaceDocument('start', 'world'));

function after(action) {
  action();
  return useDocument.getState().text;
}

test('a burst of typing is one undo step, apart from an edit or a later burst', () => {
  for (const text of ['a', 'ab']) setText(text, { typing: true });
  setText('edited');
  setText('c', { typing: true });
  vi.advanceTimersByTime(2000);
  setText('cd', { typing: true });
  expect([undo, undo, undo, undo, redo].map(after)).toEqual(['c', 'edited', 'ab', 'start', 'ab']);
});

test('typing straight after an undo can itself be undone', () => {
  setText('a', { typing: true });
  undo();
  setText('b', { typing: true });
  expect(after(undo)).toBe('start');
});

test('undo never reaches into the world that was open before', () => {
  setText('edited');
  replaceDocument('other', 'other');
  expect(after(undo)).toBe('other');
});
