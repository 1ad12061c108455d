import { expect, it } from 'vitest';
import { captionRows } from './captions.ts';
import { liveSheet } from './drawing.ts';
import { letteringOf, MOST_DETAILED } from './lettering.ts';

function train(count) {
  const vessels = Array.from({ length: count }, (_, i) => ({ name: `t${i}` }));
  const lines = vessels.map(({ name }, i) => ({ name, from: vessels[i - 1]?.name ?? 'shelf.feed', to: name }));
  return liveSheet({ vessels, lines });
}

it.each([
  [2, true],
  [4, true],
  [12, false],
])('keeps the text of %i fitted vessels at its size, with details: %s', (count, detailed) => {
  const room = { width: 668, height: 300, rem: 16 };
  const { growth, frame } = letteringOf(train(count), room);
  expect(growth * Math.min(room.width / frame.width, room.height / frame.height)).toBeGreaterThanOrEqual(1);
  expect(growth <= MOST_DETAILED).toBe(detailed);
});

it('leaves a bottle’s name as much room as its text has grown', () => {
  const sheet = train(4);
  const bottle = sheet.boxes.get('shelf.feed');
  const roomIn = ({ frame }) => bottle.x + bottle.width - frame.x;
  const fitted = letteringOf(sheet, { width: 668, height: 300, rem: 16 });
  expect(fitted.growth).toBeGreaterThan(1);
  expect(roomIn(fitted)).toBeCloseTo(fitted.growth * roomIn(letteringOf(sheet)));
});

it('gives a long name a row of its own, and breaks a longer one after an underscore', () => {
  const rowsOf = (...names) =>
    captionRows(
      names.map((name) => ({ name, value: '5 mM' })),
      3,
      17,
      (text) => text.length,
    ).map(({ name, value }) => `${name}|${value}`);
  expect(rowsOf('ethyl_acetate', 'water', 'salt')).toEqual(['ethyl_acetate|', '|5 mM', 'water|5 mM']);
  expect(rowsOf('sodium_hydrogen_carbonate')).toEqual(['sodium_hydrogen_|', 'carbonate|5 mM']);
});
