// Covering rows and Latin hypercubes. Both are functions of their seed.
import { uniformStream } from '../../kernel/numerics/noise.ts';

/** A level's index for each factor. */
export type Row = readonly number[];

/** Two factors, each with one of its levels. A lone factor is paired with itself. */
type Pair = readonly [factor: number, level: number, other: number, otherLevel: number];

function indices(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

function shuffled(count: number, uniform: () => number): number[] {
  return indices(count)
    .map((index) => ({ index, rank: uniform() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index);
}

export function allPairs(levelCounts: readonly number[]): Pair[] {
  return levelCounts.flatMap((count, a) =>
    indices(a).flatMap((b) => indices(count).flatMap((i) => indices(levelCounts[b]).map((j): Pair => [a, i, b, j]))),
  );
}

export function covers(row: Row, [a, i, b, j]: Pair): boolean {
  return row[a] === i && row[b] === j;
}

/** Starts from an open pair, and gives each other factor the level that closes the most. */
function greedyRow(levelCounts: readonly number[], open: readonly Pair[], uniform: () => number): Row {
  const [a, i, b, j] = open[Math.floor(uniform() * open.length)];
  const row = levelCounts.map((_, factor) => (factor === a ? i : factor === b ? j : -1));
  for (const factor of shuffled(row.length, uniform).filter((one) => row[one] < 0)) {
    const gains = shuffled(levelCounts[factor], uniform).map((level) => {
      row[factor] = level;
      return { level, gain: open.filter((pair) => covers(row, pair)).length };
    });
    row[factor] = gains.reduce((best, next) => (next.gain > best.gain ? next : best)).level;
  }
  return row;
}

/** Rows in which every two levels of different factors meet. They begin with `fixed`. */
export function pairwiseRows(levelCounts: readonly number[], seed: number, fixed: readonly Row[] = []): Row[] {
  const uniform = uniformStream(['pairwise', seed]);
  const wanted =
    levelCounts.length === 1 ? indices(levelCounts[0]).map((i): Pair => [0, i, 0, i]) : allPairs(levelCounts);
  const rows = [...fixed];
  for (;;) {
    const open = wanted.filter((pair) => !rows.some((row) => covers(row, pair)));
    if (open.length === 0) return rows.length > 0 ? rows : [[]];
    rows.push(greedyRow(levelCounts, open, uniform));
  }
}

/** Keeps a point off the edges of its stratum, so that rounding cannot move it into the next. */
export const MARGIN = 0.05;

/** `samples` points in the unit cube, with one in each of the `samples` equal strata of every dimension. */
export function latinHypercube(dimensions: number, samples: number, seed: number): number[][] {
  const uniform = uniformStream(['hypercube', seed]);
  const columns = indices(dimensions).map(() =>
    shuffled(samples, uniform).map((stratum) => (stratum + MARGIN + (1 - 2 * MARGIN) * uniform()) / samples),
  );
  return indices(samples).map((i) => columns.map((column) => column[i]));
}
