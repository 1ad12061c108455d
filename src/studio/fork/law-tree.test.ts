import { describe, expect, it } from 'vitest';
import { spanOf } from '../../contract/span.ts';
import { entryBeside, lawTree, searchLaws } from './law-tree.ts';
import { valuesOver } from './span.ts';

const laws = [
  {
    path: 'reaction.reactions.added',
    type: 'entry',
    about: 'A reaction',
    value: { equation: 'A => P', A: 2, orders: {} },
  },
  { path: 'reaction.reactions.added.Ea_J_mol', type: 'number', about: 'Activation energy' },
  { path: 'thermal.UA_W_K', type: 'number', about: 'Heat transfer' },
];

describe('the tree of laws', () => {
  it('hangs the numbers of a reaction under that reaction', () => {
    const [reaction, thermal] = lawTree(laws);
    expect(reaction.children[0].children).toMatchObject([{ law: laws[0], children: [{ law: laws[1] }] }]);
    expect(thermal.children).toMatchObject([{ name: 'UA_W_K' }]);
  });

  it('finds a law by words of its path and its description, in any order', () => {
    expect(searchLaws(laws, 'activation ADDED')).toEqual([laws[1]]);
  });

  it('gives a new entry a name that is free', () => {
    expect(entryBeside(laws[0], laws)).toEqual({
      path: 'reaction.reactions.added_2',
      value: { equation: 'A => P', A: 2 },
    });
  });
});

describe('the span of a number', () => {
  it.each([
    [
      { value: 5e7, min: 0, max: 1e40 },
      { from: 5e6, to: 5e8, log: true },
    ],
    [
      { value: 1, min: 0.1, max: 4 },
      { from: 0.1, to: 4, log: false },
    ],
    [
      { value: 8e4, min: -1e5, max: 9e4, nudge: 8e3 },
      { from: 5.6e4, to: 9e4, log: false },
    ],
  ])('%j stays in its domain', (law, span) => {
    expect(spanOf(law)).toEqual(span);
  });

  it('is swept evenly on its scale, and by whole numbers where it must be', () => {
    expect(valuesOver({ from: 1, to: 100, log: true }, 3, false)).toEqual([1, 10, 100]);
    expect(valuesOver({ from: 3, to: 1, log: false }, 21, true)).toEqual([1, 2, 3]);
  });
});
