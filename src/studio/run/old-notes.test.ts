import { expect, test } from 'vitest';
import { withSharedNote } from './old-notes.ts';
import { apart, NO_WORK } from './work.ts';

const work = (actions, seed = 0) => ({ ...NO_WORK, actions, seed, edited: true });

test('a changed note of the first release replaces its earlier self, and shelves what was made here since', () => {
  const [earlier, later] = [work(['a', 'b']), work(['a'])];
  expect(withSharedNote(apart(earlier), 'bench', later, earlier)).toEqual(apart(later));
  expect(withSharedNote(apart(work(['c'], 7)), 'bench', later, earlier)).toMatchObject({
    seed: 7,
    steps: { actions: ['a'], branches: [{ actions: ['c'] }] },
  });
});
