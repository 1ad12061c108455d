import { expect, it } from 'vitest';
import { streamsOf } from './streams.ts';

it('lists the lines from the feed to the product, each with its own flow', () => {
  const lines = [
    { name: 'bottoms', from: 'still', to: 'drum' },
    { name: 'crude', from: 'reactor', to: 'still' },
    { name: 'feed', from: 'shelf.water', to: 'reactor' },
  ];
  const plant = { vessels: ['reactor', 'still', 'drum'].map((name) => ({ name })), lines };
  const truth = { substances: [], lines: [1, 2, 3].map((flow_mL_min) => ({ flow_mL_min, mol_min: [] })) };
  const { header, rows } = streamsOf({ plant, truth, pumps_mL_min: new Map() }, 'mol/min');
  expect(rows.map((row) => `${row[0]} ${row[header.indexOf('Flow (mL/min)')]}`)).toEqual([
    'feed 3',
    'crude 2',
    'bottoms 1',
  ]);
});
