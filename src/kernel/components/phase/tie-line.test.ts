import { expect, it } from 'vitest';
import { liquidSplit } from './split.ts';
import { TieLine } from './tie-line.ts';

const nrtl = {
  b_K: [
    [0, 1300, 0],
    [250, 0, 0],
    [0, 0, 0],
  ],
  alpha: Array(3).fill([0.3, 0.3, 0.3]),
};
const feeds = [0.001, 0.22, 0.4, 0.401, 0.5, 0.98, 0.999].map((share) => [share, 1 - share, 0]);
const sorted = (phases) => phases.toSorted((a, b) => a.x[0] - b.x[0]).flatMap(({ x, fraction }) => [x[0], fraction]);

it('gives what a full split gives, or leaves the feed to it', () => {
  const line = new TieLine(nrtl);
  const answered = [290, 340]
    .flatMap((T) => feeds.map((z) => [line.phasesOf(z, T), liquidSplit(nrtl, T, z).phases]))
    .filter(([quick]) => quick);
  expect(answered.length).toBeGreaterThanOrEqual(6);
  for (const [quick, full] of answered)
    expect(sorted(quick)).toEqual(sorted(full).map((value) => expect.closeTo(value, 7)));
  expect(line.phasesOf([0.4, 0.4, 0.2], 290)).toBeUndefined();
});

it('gives the same bits whatever it was asked before', () => {
  const used = new TieLine(nrtl);
  for (const z of feeds) expect(used.phasesOf(z, 300)).toEqual(new TieLine(nrtl).phasesOf(z, 300));
});
