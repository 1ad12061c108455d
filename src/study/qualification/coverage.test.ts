import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planCensus } from './census.ts';
import { coverageOf, generateCases } from './coverage.ts';
import { PATTERNS } from './patterns.ts';
import { latinHypercube, pairwiseRows } from './sampling.ts';

const SEEDED = { seed: 1, numRuns: 60 };

describe('sampling', () => {
  it('brings every two levels of different factors together', () => {
    const levelCounts = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(levelCounts, fc.nat(), (counts, seed) => {
      const rows = pairwiseRows(counts, seed);
      for (const [a, first] of counts.entries()) {
        for (const [b, second] of counts.entries()) {
          expect(new Set(rows.map((row) => `${row[a]} ${row[b]}`)).size).toBe(a === b ? first : first * second);
        }
      }
    });
    fc.assert(property, SEEDED);
  });

  it('needs far fewer rows than there are combinations, and completes frozen rows', () => {
    expect(pairwiseRows([4, 4, 4, 4, 4], 0).length).toBeLessThan(28);
    const rows = pairwiseRows([2, 2], 0, [[1, 0]]);
    expect([rows[0], rows.length]).toEqual([[1, 0], 4]);
  });

  it('puts one point in each stratum of each dimension', () => {
    const size = fc.integer({ min: 1, max: 12 });
    const property = fc.property(size, size, fc.nat(), (dimensions, samples, seed) => {
      const cube = latinHypercube(dimensions, samples, seed);
      for (let k = 0; k < dimensions; k++) {
        expect(cube.map((point) => Math.floor(point[k] * samples)).sort((a, b) => a - b)).toEqual([...cube.keys()]);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('follows its seed', () => {
    expect(latinHypercube(3, 5, 7)).toEqual(latinHypercube(3, 5, 7));
    expect(latinHypercube(3, 5, 7)).not.toEqual(latinHypercube(3, 5, 8));
  });
});

describe('the eight patterns', () => {
  const generated = Object.values(PATTERNS).map(generateCases);

  it("give the paper's compositions and coverage", () => {
    const all = (total) => ({ covered: total, total });
    expect(generated.map((cases) => cases.length)).toEqual([6, 6, 6, 6, 8, 6, 7, 7]);
    expect(planCensus()).toMatchObject({
      coverage: { levels: all(60), pairs: all(180), strata: all(212), interactions: all(84) },
      newTopologies: 18,
    });
  });

  it("derive the paper's process-time limits", () => {
    const limits = generated.map(([{ document }]) => document.task.resources.time_s);
    expect(limits).toEqual([0, 3600, 1860, 11_100, 10_440, 7200, 5400, 7500]);
  });

  it('count less when cases are missing', () => {
    expect(coverageOf(PATTERNS.batch, generated[1].slice(0, 1))).toEqual({
      levels: { covered: 3, total: 6 },
      pairs: { covered: 3, total: 12 },
      strata: { covered: 2, total: 8 },
      interactions: { covered: 4, total: 6 },
    });
  });

  it('are covered without their frozen rows too', () => {
    for (const pattern of Object.values(PATTERNS)) {
      const design = { ...pattern, frozenRows: [] };
      const { pairs } = coverageOf(design, generateCases(design));
      expect(pairs.covered).toBe(pairs.total);
    }
  });
});
