import { expect, test } from 'vitest';
import { curveOf } from './signal.ts';

test('the area under a curve is that of its peaks, however narrow or late they are', () => {
  const peaks = [
    { centre: 101.3, sigma: 0.2, area: 40 },
    { centre: 900, sigma: 12, area: 10 },
  ];
  const { x, y } = curveOf({ instrument: 'gc', axis: 'retention_s', peaks });
  const area = x.values
    .slice(1)
    .reduce((total, at, i) => total + ((at - x.values[i]) * (y.values[i] + y.values[i + 1])) / 2, 0);
  expect(area).toBeCloseTo(50, 0);
  expect(x).toMatchObject({ label: 'Retention time', unit: 's' });
});

test('a blank is a flat line over the whole axis', () => {
  const { title, x, y } = curveOf({ instrument: 'uvvis', axis: 'wavelength_nm', peaks: [] });
  expect([title, x.values[0], x.values.at(-1), Math.max(...y.values)]).toEqual(['UV–vis spectrum', 190, 600, 0]);
});

test("labels another kind's axis from its name, and spans its peaks", () => {
  const peaks = [
    { centre: -2, sigma: 0.25, area: 1 },
    { centre: 7, sigma: 0.5, area: 1 },
  ];
  const { title, x } = curveOf({ instrument: 'bench_nmr', axis: 'chemical_shift_ppm', peaks });
  expect([title, x.label, x.unit]).toEqual(['Bench nmr signal', 'Chemical shift', 'ppm']);
  expect([x.values[0], x.values.at(-1)]).toEqual([-3, 9]);
});
