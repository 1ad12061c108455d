import { expect, test } from 'vitest';
import { drawGraph } from './graph-layout.ts';

const graphOf = (kinds, pairs) => ({
  nodes: kinds.map((kind) => ({ kind })),
  wires: pairs.map(([from, to]) => ({ from: `${from}.out`, to: `${to}.in` })),
});

test('each stage stands after those that feed it', () => {
  const { boxes } = drawGraph(
    graphOf(
      ['c', 'b', 'a'],
      [
        ['b', 'c'],
        ['a', 'c'],
        ['a', 'b'],
      ],
    ),
  );
  expect(boxes.toSorted((one, other) => one.x - other.x).map(({ kind }) => kind)).toEqual(['a', 'b', 'c']);
});

test('a cycle, a repeated kind and a loose wire still draw', () => {
  const drawing = drawGraph(
    graphOf(
      ['a', 'a', 'b'],
      [
        ['a', 'b'],
        ['b', 'a'],
        ['b', 'absent'],
      ],
    ),
  );
  expect([drawing.boxes.length, drawing.wires.length]).toEqual([2, 2]);
  expect(drawing.wires.map(({ path }) => path).join()).not.toContain('NaN');
});
