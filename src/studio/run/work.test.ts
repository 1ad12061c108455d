import { expect, it } from 'vitest';
import { branched, following, moved, NO_WORK, spliced, switched } from './work.ts';

const protocols = new Map([
  ['first', ['a', 'b', 'c']],
  ['second', ['x']],
]);
const work = following(NO_WORK, protocols);

it('follows the first protocol until it is edited', () => {
  const changed = new Map([['first', ['z']]]);
  expect(work).toMatchObject({ protocol: 'first', actions: ['a', 'b', 'c'] });
  expect(following(work, changed).actions).toEqual(['z']);
  expect(following(spliced(work, 0, 1), changed).actions).toEqual(['b', 'c']);
});

it('keeps the same list when the world is read again, so that nothing is rerun', () => {
  expect(following(work, new Map([['first', ['a', 'b', 'c']]])).actions).toBe(work.actions);
});

it('moves a step either way', () => {
  expect(moved(work, 1, 3).actions).toEqual(['b', 'c', 'a']);
  expect(moved(work, 3, 2).actions).toEqual(['a', 'c', 'b']);
});

it('shelves edited work, once, before it is cut or replaced', () => {
  const once = branched(work, 1, 'd');
  expect(once).toMatchObject({ actions: ['a', 'd'], branches: [] });
  const away = switched(once, ['x'], 'second');
  expect(away.branches).toEqual([{ name: 'Branch 1', actions: ['a', 'd'] }]);
  expect(branched(switched(away, ['a', 'd']), 0).branches).toHaveLength(1);
});
