import { expect, test } from 'vitest';
import { overlap } from '../layout/boxes.ts';
import { sheetOf } from './sheet.ts';
import type { SheetPlant } from './sheet-layout.ts';

const STYLE = { sizeOf: () => ({ width: 100, height: 120 }), gap: { x: 90, y: 70 }, outlet: () => 20, inlet: () => 20 };

function plantOf(vessels: string, lines: string): SheetPlant {
  return {
    vessels: vessels.split(' ').map((name) => ({ name })),
    bottles: ['water'],
    lines: lines.split(' ').map((name) => ({ name, from: name.split('>')[0], to: name.split('>')[1] })),
  };
}

const LOOP = plantOf('c b a', 'shelf.water>a a>b b>c b.filtrate>a c>a a>c a>nowhere');

test('a loop is entered where it is fed, whatever the order of its vessels', () => {
  const { boxes } = sheetOf(LOOP, undefined, STYLE);
  const keys = ['shelf.water', 'vessels.a', 'vessels.b', 'vessels.c'];
  expect(keys.map((key) => boxes.get(key)?.x)).toEqual([0, 190, 380, 570]);
});

test('recycles and bypasses pass behind no vessel, and end at inlets of their own', () => {
  const { boxes, pipes } = sheetOf(LOOP, undefined, STYLE);
  expect(new Set(pipes.map(({ points }) => JSON.stringify(points.at(-1)))).size).toBe(6);
  for (const { points } of pipes) {
    for (const [index, end] of points.slice(1).entries()) {
      const { x, y } = points[index];
      const [width, height] = [Math.abs(x - end.x), Math.abs(y - end.y)];
      const stretch = { x: Math.min(x, end.x), y: Math.min(y, end.y), width, height };
      expect([...boxes.values()].filter((box) => overlap(box, stretch))).toEqual([]);
    }
  }
});

test('a saved place is kept, and what has none stands clear of it', () => {
  const { boxes } = sheetOf(LOOP, { 'vessels.c': { x: 190, y: 0 } }, STYLE);
  expect(boxes.get('vessels.c')).toMatchObject({ x: 190, y: 0 });
  expect(boxes.get('vessels.a')?.y).toBeGreaterThan(120);
});

test('the order in which a plant is written moves nothing', () => {
  const plant = { ...plantOf('a b c', 'shelf.water>a shelf.lye>a a>b a>c b>c c>b'), bottles: ['water', 'lye'] };
  const reversed = Object.fromEntries(Object.entries(plant).map(([part, list]) => [part, list.toReversed()]));
  expect(sheetOf(reversed, undefined, STYLE).boxes).toEqual(sheetOf(plant, undefined, STYLE).boxes);
});
