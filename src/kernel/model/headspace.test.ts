import { expect, test } from 'vitest';
import { compiled, realWorldOf } from '../../study/testing.ts';
import { instantiate } from '../compiler/instance.ts';
import { sum } from '../numerics/math.ts';
// Carey and Lewis, Ind. Eng. Chem. 24 (1932) 882.
import measured from './fixtures/vle_ethanol_water_carey1932.csv?raw';
import { Headspace } from './headspace.ts';
import { activityAt } from './nrtl.ts';
import { saturationPressure } from './vapour.ts';

const shelf = { water: {}, ethanol: {}, toluene: {}, acetone: {}, aspirin: {} };
const { species, nrtl } = instantiate(compiled(realWorldOf(['observation'], { shelf })), 0);
const volatility = species.map((entry) => entry.volatility);
const headspace = new Headspace(volatility, nrtl);
const amounts = (byId) => species.map(({ id }) => byId[id] ?? 0);
const MIXED = amounts({ water: 0.2, ethanol: 0.5, toluene: 0.05, acetone: 0.15, aspirin: 0.1 });

test('ethanol and water boil as Carey and Lewis measured', () => {
  const ethanol = species.findIndex(({ id }) => id === 'ethanol');
  const rows = measured.trim().split('\n').slice(1);
  const deviations = rows.map((row) => {
    const [, T_K, x, y] = row.split(',').map(Number);
    return [headspace.bubblePoint(amounts({ ethanol: x, water: 1 - x })) - T_K, headspace.partial[ethanol] - y];
  });
  const rms = (column) => Math.sqrt(sum(deviations.map((pair) => pair[column] * pair[column])) / rows.length);
  expect(rms(0)).toBeCloseTo(0.32, 2);
  expect(rms(1)).toBeCloseTo(0.009, 3);
});

test('lumping the ideal species changes no pressure', () => {
  const lnGamma = [...MIXED];
  activityAt(nrtl, 340)(MIXED, lnGamma);
  const each_Pa = MIXED.map(
    (x, i) => x * Math.exp(lnGamma[i]) * saturationPressure(volatility[i]?.antoine ?? null, 340),
  );
  expect(headspace.look(MIXED, 340)).toBeCloseTo(sum(each_Pa) / 101_325, 12);
});

test.each([
  ['one liquid', MIXED],
  ['two layers', amounts({ water: 0.3, toluene: 0.6, ethanol: 0.05, acetone: 0.02, aspirin: 0.03 })],
])('the rise of the pressure over %s is its derivative', (_, mol) => {
  const change = amounts({ water: 0.3, ethanol: -0.7, toluene: 0.2, acetone: 0.1, aspirin: -0.4 });
  const along = (step) =>
    headspace.look(
      mol.map((n, i) => n + step * change[i]),
      340 + 20 * step,
    );
  const slope = (along(1e-6) - along(-1e-6)) / 2e-6;
  along(0);
  expect(headspace.rise(change, 20)).toBeCloseTo(slope, 7);
});
