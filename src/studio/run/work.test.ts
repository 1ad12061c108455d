import { expect, it } from 'vitest';
import {
  branched,
  following,
  joined,
  moved,
  NO_WORK,
  pruned,
  sharedLength,
  spliced,
  stepsInCommon,
  switched,
  withoutProtocols,
} from './work.ts';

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

it('counts the actions that two lists begin with alike', () => {
  const list = [{ a: 1 }, null, { c: 3 }];
  const others = [[], [{ a: 1 }], [{ a: 1 }, 'b', { c: 3 }], [...structuredClone(list), 'd']];
  expect(others.map((other) => sharedLength(list, other))).toEqual([0, 1, 1, 3]);
  expect(others.map((other) => sharedLength(other, list))).toEqual([0, 1, 1, 3]);
});

it.each([
  [{ actions: ['a', 'x', 'c'] }, 1],
  [{ options: { agent: 'Ada' } }, 3],
  [{ seed: 1 }, 0],
  [{ worldText: 'another' }, 0],
  [{ options: { feedback: { mode: 'delayed', by: 1 } } }, 0],
])('a run that differs in %j shares %i steps', (difference, steps) => {
  const spec = { worldText: 'one', seed: 0, actions: ['a', 'b', 'c'] };
  expect(stepsInCommon(spec, { ...spec, ...difference })).toBe(steps);
});

it('moves a step either way', () => {
  expect(moved(work, 1, 3).actions).toEqual(['b', 'c', 'a']);
  expect(moved(work, 3, 2).actions).toEqual(['a', 'c', 'b']);
});

it('shelves edited work, once, before it is cut or replaced', () => {
  const once = branched(work, 1, 'd');
  expect(once).toMatchObject({ actions: ['a', 'd'], branches: [] });
  const away = switched(once, ['x'], 'second');
  expect(away.branches).toEqual([{ name: 'Branch 1', actions: ['a', 'd'], seed: 0 }]);
  expect(branched(switched(away, ['a', 'd']), 0).branches).toHaveLength(1);
});

it('keeps with a branch the seed that it was last left on, also when tabs are joined', () => {
  const left = (from, seed) => switched({ ...switched(from, ['p']), seed }, ['x'], 'second');
  const twice = left(left(work, 7), 9);
  expect(twice.branches).toEqual([{ name: 'Branch 1', actions: ['p'], seed: 9 }]);
  expect(joined(work, twice).branches).toEqual(twice.branches);
});

it('drops no branch, however many there are, until it is deleted', () => {
  const many = Array.from({ length: 60 }, (_, index) => [index]).reduce((now, list) => switched(now, list), work);
  expect(many.branches.map(({ actions }) => actions[0])).toEqual([...Array(59).keys()]);
  const left = pruned(switched(many, [0])).branches;
  expect([left.length, left[0].name, left.at(-1).name]).toEqual([59, 'Branch 2', 'Branch 60']);
});

it('keeps the actions of a protocol that has left the world', () => {
  expect(following(work, new Map([['other', ['z']]]))).toMatchObject({ actions: ['a', 'b', 'c'], edited: true });
});

it('joins two tabs’ steps, and loses the lists of neither', () => {
  const [one, two] = ['p', 'q'].map((mine) => switched(switched(work, [mine]), [mine, mine]));
  const lists = ({ actions, branches }) => [actions, ...branches.map((branch) => branch.actions)].map(String);
  expect(lists(joined(one, two))).toEqual(['p,p', 'p', 'q', 'q,q']);
  expect(joined(one, two).branches.map(({ name }) => name)).toEqual(['Branch 1', 'Branch 2', 'Branch 3']);
  expect(lists(joined(work, two))).toEqual(['a,b,c', 'q', 'q,q']);
  expect(lists(joined(spliced(one, 2, 0, 'r'), one))).toEqual(['p,p,r', 'p']);
});

it('shows a student only what was made by hand', () => {
  expect(withoutProtocols(work)).toMatchObject({ protocol: null, actions: [] });
  expect(withoutProtocols(switched(work, ['own'])).actions).toEqual(['own']);
});
