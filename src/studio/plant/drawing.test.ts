import { expect, it } from 'vitest';
import { liveSheet } from './drawing.ts';
import { labelsOf } from './sheet-labels.ts';
import { overlap } from './sheet-layout.ts';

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

it('writes no label over another', () => {
  const labels = labelsOf(sheet);
  expect(labels.map((label) => labels.filter((other) => overlap(label, other)).length)).toEqual([1, 1, 1, 1, 1]);
});
