import { expect, it } from 'vitest';
import { pairedMargin, splitMetrics, summarizeGroup } from './comparison.ts';

function runs(agent: string, split: string, scores: number[]) {
  return scores.map((best_score, seed) => ({ agent, split, seed, best_score }));
}

it('averages the best score so far over runs, after each action', () => {
  const run = (...assays) => ({
    experiments: assays.map(([last_step, score]) => ({ last_step, score })),
    coordinates: {},
    metrics: {},
  });
  const { curve } = summarizeGroup([run([1, 0.5], [3, 0.25]), run([2, null], [4, 1])], 4);
  expect(curve.best.map(({ mean }) => mean)).toEqual([0, 0.25, 0.25, 0.25, 0.75]);
});

it('pairs a margin by seed', () => {
  const margin = pairedMargin(runs('a', '', [0.5, 0.75, 1]), runs('b', '', [0.25, 0.5]).reverse());
  expect(margin).toEqual({ mean: 0.25, low: 0.25, high: 0.25, count: 2 });
});

it('averages the gap between splits over methods, and is sure of a ranking that no resampling upsets', () => {
  const a = [...runs('a', 'public-test', [0.9, 0.7]), ...runs('a', 'private-eval', [0.6, 0.6])];
  const b = (held: number[]) => [...runs('b', 'public-test', [0.3, 0.3]), ...runs('b', 'private-eval', held)];
  expect(splitMetrics([...a, ...b([0.4, 0.4])])).toEqual({
    public_private_gap: expect.closeTo((0.2 + 0.1) / 2, 12),
    rank_confidence: 1,
  });
  expect(splitMetrics([...a, ...b([0.7, 0.7])]).rank_confidence).toBe(0);
  // b overtakes a only when both of its draws are 0.7, which is one resampling in four.
  expect(splitMetrics([...a, ...b([0.7, 0.1])]).rank_confidence).toBeCloseTo(0.75, 1);
  expect(splitMetrics(a).rank_confidence).toBeNull();
  expect(splitMetrics(runs('a', 'public-test', [1]))).toEqual({ public_private_gap: null, rank_confidence: null });
});
