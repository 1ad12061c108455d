import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { kinetics } from '../kernel/components/reaction/kinetics.ts';
import { sum } from '../kernel/numerics/math.ts';
import { realWorldOf } from '../study/testing.ts';
import { mechanismOfWorld } from './world-kinetics.ts';

const measured = (name) =>
  readFileSync(new URL(`fixtures/measured/${name}.csv`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',').map(Number));
const read = (substances, reactions, shelf = { water: {} }) =>
  mechanismOfWorld(realWorldOf(['reaction'], { shelf, laws: { substances, reaction: { reactions } } }));

function sumOfSquares({ value: { laws, species } }, initial_mol_L, rows, unit_s, columns) {
  const times_s = rows.map(([time]) => time * unit_s);
  const { c_mol_L } = kinetics(laws, { temperature_K: 298.15, initial_mol_L, times_s }, species).value;
  const gaps = rows.flatMap((row, i) => columns.map((id, j) => c_mol_L[id][i] - row[j + 1]));
  return sum(gaps.map((gap) => gap * gap));
}

describe('the kinetics of a world', () => {
  it('gives the published sum of squares of α-pinene', () => {
    // The data are weight %, so the dimer counts by its halves.
    const ids = ['pinene', 'dipentene', 'alloocimene', 'pyronene', 'dimer'];
    const world = read(Object.fromEntries(ids.map((id) => [id, { formula: 'C10H16' }])), {
      r1: { equation: 'pinene => dipentene', k: '5.926e-5 1/min' },
      r2: { equation: 'pinene => alloocimene', k: '2.963e-5 1/min' },
      r3: { equation: 'alloocimene => pyronene', k: '2.047e-5 1/min' },
      r4: { equation: 'alloocimene <=> dimer', k: '27.45e-5 1/min', reverse: { k: '4.00e-5 1/min' } },
    });
    expect(sumOfSquares(world, { pinene: 100 }, measured('alpha_pinene'), 60, ids)).toBeCloseTo(19.872, 3);
  });

  const oxygenDemand = (shelf) =>
    read(
      { S: { formula: 'O2' }, P: { formula: 'O2' } },
      { demand: { equation: 'S => P', rate: 'b2*(b1 - [P])', constants: { b1: 213.80941, b2: '0.5472375 1/d' } } },
      shelf,
    );

  it.each([213.80941, 1000])('gives the certified sum of squares of BoxBOD from %d of S', (S) => {
    expect(sumOfSquares(oxygenDemand(), { S }, measured('nist_boxbod'), 86_400, ['P'])).toBeCloseTo(1168.0089, 3);
  });

  it('ignores a fault in a bottle, and names one in the mechanism', () => {
    expect(oxygenDemand({ unknown: {} }).value.own).toEqual(['P', 'S']);
    expect(read({}, { r: { equation: 'water => Q', k: 1 } }).reason).toMatch(
      /^laws.reaction.reactions.r.equation: "Q"/,
    );
  });
});
