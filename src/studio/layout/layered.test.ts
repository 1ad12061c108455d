import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from './boxes.ts';
import { layersOf, tidyBoxes } from './layered.ts';

const layered = (keys, links) =>
  layersOf(
    [...keys],
    links.split(' ').map(([from, to]) => ({ from, to })),
  ).map((layer) => layer.join(''));

test('a node stands after all that feed it, and a feed just before what it feeds', () => {
  expect(layered('dcbaf', 'ab bc ac cd fd')).toEqual(['a', 'b', 'cf', 'd']);
});

test('a recycle runs backward, and a loop on one node or a loose link moves nothing', () => {
  expect(layered('cbaf', 'fa ab bc ca bb bz')).toEqual(['f', 'a', 'b', 'c']);
});

test('two trains do not cross, and a loose node comes last', () => {
  expect(layered('zabyx', 'ax by')).toEqual(['abz', 'xy']);
});

test('a long train wraps into even bands, and a short column is centred', () => {
  const arrangement = { sizeOf: () => ({ width: 10, height: 10 }), gap: { x: 5, y: 2 }, mostColumns: 3, centred: true };
  const boxes = tidyBoxes([['a'], ['b', 'c'], ['d'], ['e']], arrangement);
  expect([...boxes].map(([key, { x, y }]) => `${key} ${x},${y}`)).toEqual([
    'a 0,6',
    'b 15,0',
    'c 15,12',
    'd 0,26',
    'e 15,26',
  ]);
});

const anyGraph = fc.integer({ min: 0, max: 30 }).chain((count) => {
  // One end in a few is a key that the graph lacks.
  const end = fc.nat(count).map(String);
  const keys = Array.from({ length: count }, (_, i) => String(i));
  return fc.record({
    keys: fc.shuffledSubarray(keys, { minLength: count }),
    links: fc.array(fc.record({ from: end, to: end }), { maxLength: 60, size: 'max' }),
  });
});

test('any graph has one box for each node, and no two overlap', () => {
  const sizeOf = (key) => ({ width: 10 + 7 * (key % 4), height: 10 + 9 * (key % 3) });
  const holds = ({ keys, links }, mostColumns, centred) => {
    const layers = layersOf(keys, links);
    expect(layers.flat().sort()).toEqual(keys.toSorted());
    const boxes = [...tidyBoxes(layers, { sizeOf, gap: { x: 5, y: 2 }, mostColumns, centred }).values()];
    expect(boxes.filter(({ x, y }) => x >= 0 && y >= 0)).toHaveLength(keys.length);
    expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlap(box, other)))).toEqual([]);
  };
  fc.assert(fc.property(anyGraph, fc.integer({ min: 1, max: 6 }), fc.boolean(), holds), { seed: 1, numRuns: 200 });
});

test('in any graph, a link runs forward unless it closes a cycle', () => {
  const holds = ({ keys, links }) => {
    const layers = layersOf(keys, links);
    const layerOf = (key) => layers.findIndex((layer) => layer.includes(key));
    const whole = links.filter(({ from, to }) => keys.includes(from) && keys.includes(to));
    for (const { from, to } of whole.filter((link) => layerOf(link.to) <= layerOf(link.from))) {
      const reached = new Set([to]);
      for (const key of reached) for (const link of whole) if (link.from === key) reached.add(link.to);
      expect(reached).toContain(from);
    }
  };
  fc.assert(fc.property(anyGraph, holds), { seed: 1, numRuns: 200 });
});
