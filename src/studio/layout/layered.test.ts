import { expect, test } from 'vitest';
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
