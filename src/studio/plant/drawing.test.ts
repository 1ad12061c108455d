import { expect, it } from 'vitest';
import { overlap } from '../layout/boxes.ts';
import { fittedTo, inRows } from './captions.ts';
import { liveSheet } from './drawing.ts';
import { labelsOf } from './sheet-labels.ts';
import { stretchesOf } from './sheet-pipes.ts';

const sheet = liveSheet({
  vessels: ['decanter', 'product', 'reactor'].map((name) => ({ name, capacity_L: 0.1 })),
  lines: [
    { name: 'extract', from: 'decanter.organic', to: 'product' },
    { name: 'forward', from: 'reactor', to: 'decanter' },
    { name: 'recycle', from: 'decanter.aqueous', to: 'reactor' },
    { name: 'solvent', from: 'shelf.butanol', to: 'decanter' },
    { name: 'sugar', from: 'shelf.syrup', to: 'reactor' },
  ],
  assay_vessel: 'product',
});

it('enters a loop that is fed twice at the vessel furthest from its way out', () => {
  const [reactor, decanter] = ['reactor', 'decanter'].map((name) => sheet.boxes.get(`vessels.${name}`));
  expect(reactor.x).toBeLessThan(decanter.x);
});

it('brings a recycle back without crossing a line, from the lower layer or from the upper', () => {
  const overhead = liveSheet({
    vessels: ['reactor', 'settler', 'tank'].map((name) => ({ name, capacity_L: 0.1 })),
    lines: [
      'shelf.ester>reactor',
      'shelf.water>reactor',
      'reactor>settler',
      'settler.organic>reactor',
      'settler.aqueous>tank',
    ].map((name) => ({ name, from: name.split('>')[0], to: name.split('>')[1] })),
    assay_vessel: 'tank',
  });
  for (const { pipes } of [sheet, overhead]) {
    const stretches = pipes.flatMap(({ name, points }) => stretchesOf(points).map((box) => ({ ...box, name })));
    expect(stretches.filter((a) => stretches.some((b) => a.name !== b.name && overlap(a, b)))).toEqual([]);
  }
});

it('keeps the canvas’s arrangement, with no vessel over another', () => {
  const plant = { vessels: ['a', 'b', 'c'].map((name) => ({ name, capacity_L: 0.1 })), lines: [], assay_vessel: 'c' };
  const layout = { 'vessels.a': { x: 340, y: 0 }, 'vessels.b': { x: 0, y: 160 }, 'vessels.c': { x: 0, y: 0 } };
  const [a, b, c] = ['a', 'b', 'c'].map((name) => liveSheet(plant, layout).boxes.get(`vessels.${name}`));
  expect([a.y, b.x]).toEqual([c.y, c.x]);
  expect(a.x).toBeGreaterThan(c.x + c.width);
  expect(b.y).toBeGreaterThan(c.y + c.height);
});

it('breaks a bottle’s long name after an underscore, and shortens one that has none', () => {
  const rows = ['n_butanol', 'acetic_anhydride', 'dichloromethane'].map((name) => inRows(name, 13));
  expect(rows).toEqual([['n_butanol'], ['acetic_', 'anhydride'], ['dichlorometh…']]);
});

it('shortens a name by the width of its letters, not by their number', () => {
  const widthOf = (text) => [...text].reduce((all, letter) => all + (letter === 'm' ? 12 : 6), 0);
  expect(['acetic_acid', 'ammonium'].map((name) => fittedTo(name, 66, widthOf))).toEqual(['acetic_acid', 'ammonium']);
  expect(['acetic_acid', 'ammonium'].map((name) => fittedTo(name, 48, widthOf))).toEqual(['acetic_…', 'ammon…']);
});

it('writes no label over another', () => {
  const labels = labelsOf(sheet);
  expect(labels.map((label) => labels.filter((other) => overlap(label, other)).length)).toEqual([1, 1, 1, 1, 1]);
});

it('writes no label over a pipe where two feeds join', () => {
  const lines = ['ester', 'lye'].map((name) => ({ name, from: `shelf.${name}`, to: 'tank' }));
  const joined = liveSheet({ vessels: [{ name: 'tank', capacity_L: 0.1 }], lines, assay_vessel: 'tank' });
  const risers = joined.pipes.flatMap(({ points }) => stretchesOf(points).filter((_, i) => i % 2 === 1));
  expect(risers).toHaveLength(1);
  expect(labelsOf(joined).filter((label) => overlap(label, risers[0]))).toEqual([]);
});

it('writes the label of the lowest pipe above it, where the sheet has room already', () => {
  const bottom = Math.max(...labelsOf(sheet).map(({ y, height }) => y + height));
  expect(bottom).toBeLessThanOrEqual(sheet.bounds.y + sheet.bounds.height);
});
