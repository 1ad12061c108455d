// Readings come from closed forms, so that the truth is known apart from the integrator.
import { describe, expect, it } from 'vitest';
import { bundledWorld } from '../../formats/bundled.ts';
import { readNetwork } from '../../formats/network.ts';
import { chosenLaws } from './laws.ts';
import { fitOf, worldOf } from './testing.ts';
import { withFitted } from './written.ts';

const TIMES = [400, 20, 45, 90, 90, 150, 240, 0, 700];
const tableOf = (header, row, times = TIMES) => [`t (s),${header}`, ...times.map((t) => [t, row(t)].join())].join('\n');
const decay = tableOf('A', (t) => Math.exp(-0.004 * t) + 0.003 * Math.sin(t));
const step = (laws, equation = 'A => P') => worldOf({ r: { equation, ...laws } });

function expectTruth(fitted, truth) {
  expect(fitted.converged).toBe(true);
  expect(fitted.laws.map(({ value }, j) => value / truth[j])).toEqual(truth.map(() => expect.closeTo(1, 5)));
}

describe.each([100, 0.01])('from %d times the truth', (off) => {
  it('finds a second-order step', () => {
    const table = tableOf('D', (t) => (1 - 1 / (1 + 0.02 * t)) / 2);
    expectTruth(fitOf(step({ k: 0.01 * off }, '2 A => D'), table, ['r.k']), [0.01]);
  });

  it('finds both directions of a reversible step', () => {
    const table = tableOf('P', (t) => 0.8 * (1 - Math.exp(-0.01 * t)));
    const world = step({ k: 0.008 * off, reverse: { K: 4 / off } }, 'A <=> P');
    expectTruth(fitOf(world, table, ['r.k', 'r.reverse.K']), [0.008, 4]);
  });

  it('finds an order, and gives its constant the new unit', () => {
    const table = tableOf('A', (t) => (1 + 0.005 * t) ** -2);
    const fitted = fitOf(step({ k: 0.01 * off, orders: { A: 1 } }), table, ['r.k', 'r.orders.A']);
    expectTruth(fitted, [0.01, 1.5]);
    expect(fitted.laws[0].unit).toMatch(/^L\^0\.(5|4999)/);
  });

  it('finds the constants of a Michaelis–Menten formula', () => {
    const rows = [0.9, 0.7, 0.5, 0.3, 0.1, 0.02].map((c) => [(1 - c - 0.3 * Math.log(c)) / 0.002, c].join());
    const world = step({ rate: 'V*[A]/(Km + [A])', constants: { V: 0.002 * off, Km: 0.3 / off } });
    expectTruth(fitOf(world, `t (s),A\n${rows.join('\n')}`, ['r.constants.V', 'r.constants.Km']), [0.002, 0.3]);
  });

  it.each([
    ['A', 1e8],
    ['k', 1e8 * Math.exp(-60_000 / (8.31446261815324 * 298.15))],
  ])('finds %s and the activation energy from three temperatures', (name, truth) => {
    const rows = [290, 305, 320].flatMap((T) =>
      [30, 100, 400].map((t) => [T, t, Math.exp(-1e8 * Math.exp(-60_000 / (8.31446261815324 * T)) * t)].join()),
    );
    const world = step({ [name]: truth * off, Ea_J_mol: off > 1 ? 0 : 120_000 });
    expectTruth(fitOf(world, `T (K),t (s),A\n${rows.join('\n')}`, [`r.${name}`, 'r.Ea_J_mol']), [truth, 60_000]);
  });
});

it.each([0, 0.5])('takes a constant from %d to a negative value, and another from 0', (start) => {
  // dA/dt = −k·A·(1 + c·A)
  const table = tableOf('A', (t) => 1 / (0.4 * Math.exp(0.01 * t) + 0.6));
  const world = step({ rate: 'k*[A]*(1 + c*[A])', constants: { k: 0, c: start } });
  expectTruth(fitOf(world, table, ['r.constants.k', 'r.constants.c']), [0.01, -0.6]);
});

it.each([0, 1])('finds the sizes of two constants that both start at %d, whatever the scale of the data', (start) => {
  const table = tableOf('P', (t) => 200 * (1 - Math.exp(-6e-6 * t)), [1e5, 2e5, 4e5, 8e5]);
  const world = step({ rate: 'k*(top - [P])', constants: { k: start, top: start } });
  expectTruth(fitOf(world, table, ['r.constants.k', 'r.constants.top'], { initial_mol_L: { A: 1000 } }), [6e-6, 200]);
});

it('weighs readings by their standard deviations, as a weighted straight line does', () => {
  const rows = [
    [10, 0.11, 0.01],
    [20, 0.19, 0.02],
    [30, 0.36, 0.1],
  ];
  const total = (term) => rows.reduce((sum, [t, c, sd]) => sum + term(t, c) / sd ** 2, 0);
  const slope = total((t, c) => t * c) / total((t) => t * t);
  const squares = total((t, c) => (c - slope * t) ** 2);
  const world = step({ rate: 'v', constants: { v: 0.001 } });
  const fitted = fitOf(world, `t (s),P,P sd\n${rows.join('\n')}`, ['r.constants.v'], { weights: 'sd' });
  expectTruth(fitted, [slope]);
  expect(fitted.sumOfSquares).toBeCloseTo(squares, 6);
  expect(fitted.laws[0].standardError / Math.sqrt(squares / 2 / total((t) => t * t))).toBeCloseTo(1, 4);
});

describe('what the data cannot fix', () => {
  const errorsOf = ({ laws }) => laws.map(({ standardError }) => standardError);

  it('an activation energy at one temperature', () => {
    const fitted = fitOf(step({ A: 1e6, Ea_J_mol: 50_000 }), decay, ['r.A', 'r.Ea_J_mol']);
    expect(errorsOf(fitted)).toEqual([null, null]);
    expect(fitted.warnings).toEqual([
      expect.stringMatching(/cannot fix .*r.A and .*Ea_J_mol apart.*another temperature/),
    ]);
  });

  it('two parallel steps whose products were not measured', () => {
    const world = worldOf({ a: { equation: 'A => P', k: 0.01 }, b: { equation: 'A => B', k: 0.003 } });
    const fitted = fitOf(world, decay, ['a.k', 'b.k']);
    expect(errorsOf(fitted)).toEqual([null, null]);
    expect(fitted.laws[0].value + fitted.laws[1].value).toBeCloseTo(0.004, 4);
  });

  it('a step that no reading sees, which keeps its value', () => {
    const world = worldOf({ a: { equation: 'A => B', k: 0.4 }, b: { equation: 'B => P', k: 0.007 } });
    const fitted = fitOf(world, decay, ['a.k', 'b.k']);
    expect(fitted.laws).toMatchObject([{ determined: true }, { value: 0.007, standardError: null, determined: false }]);
    expect(fitted.warnings).toEqual([expect.stringMatching(/cannot fix reaction.reactions.b.k: the readings do not/)]);
  });

  it('which of two steps in series is the fast one', () => {
    const world = worldOf({ a: { equation: 'A => B', k: 0.03 }, b: { equation: 'B => P', k: 0.003 } });
    const table = tableOf('P', (t) => 1 - (4 * Math.exp(-0.005 * t) - Math.exp(-0.02 * t)) / 3);
    const fitted = fitOf(world, table, ['a.k', 'b.k']);
    expectTruth(fitted, [0.02, 0.005]);
    expect(fitted.warnings.join()).toMatch(/others that fit as well: .*a.k = 0.005/);
    expect(fitted.laws.map(({ determined }) => determined)).toEqual([false, false]);
  });

  it('an order that would lie outside its range', () => {
    const table = tableOf('A', (t) => (1 + 11 * 0.01 * t) ** (-1 / 11));
    const fitted = fitOf(step({ k: 0.01, orders: { A: 1 } }), table, ['r.orders.A']);
    expect(fitted.warnings.join()).toMatch(/ended at the limit/);
    expect(fitted.laws[0].determined).toBe(false);
  });

  it('errors from as many readings as laws', () => {
    const fitted = fitOf(step({ k: 1 }), 't (s),A\n10,0.5', ['r.k']);
    expectTruth(fitted, [Math.LN2 / 10]);
    expect(fitted.warnings).toEqual([expect.stringMatching(/no more readings than laws/)]);
  });

  it('readings in the wrong unit', () => {
    const table = tableOf('A', (t) => 1000 * Math.exp(-0.004 * t));
    expect(fitOf(step({ k: 1 }), table, ['r.k']).warnings.join()).toMatch(/miss the points/);
  });
});

it.each([
  [{ k: 1 }, 'r.kk', /That step has .*Ea_J_mol/],
  [{ k: 1 }, 'r.orders.A', /Write this order/],
  [{ rate: '0.1*[A]' }, 'r.v', /No reaction here has a number/],
])('says what can be fitted in %j in place of %s', (laws, path, reason) => {
  expect(chosenLaws(readNetwork(step(laws)).value, [path]).reason).toMatch(reason);
});

describe('the fitted text', () => {
  const written = (text, values) =>
    withFitted(
      text,
      readNetwork(text).value,
      Object.entries(values).map(([path, value]) => ({ path: `reaction.reactions.${path}`, value })),
    );

  it('keeps each unit and way of writing', () => {
    const laws = (k, value, K) => ({ k, Ea_J_mol: { value, unit: 'kJ/mol' }, reverse: { K } });
    const text = written(step(laws('3 1/h', 40, 2), 'A <=> P'), { 'r.k': 0.01, 'r.Ea_J_mol': 55e3, 'r.reverse.K': 7 });
    expect(text.value).toBe(step(laws('36 1/h', 55, 7), 'A <=> P'));
  });

  it('drops a unit that a new order does not fit', () => {
    const text = written(step({ k: '6 1/min', orders: { A: 1 } }), { 'r.orders.A': 1.5 });
    expect(text.value).toBe(step({ k: 0.1, orders: { A: 1.5 } }));
  });

  it('adds a law of the default mechanism to a world 1 that leaves it out', () => {
    const text = written(bundledWorld('reaction-to-assay').text, { 'target.A': 1234 });
    expect(JSON.parse(text.value).laws.reaction).toEqual({ reactions: { target: { A: 1234 } } });
  });
});
