import { expect, it } from 'vitest';
import { plotsOf } from './bench-plots.ts';
import { paired } from './forks-rows.ts';

const traceOf = (curvesAt) =>
  [0, 1].map((time_s) => ({ time_s, temperature_K: 300, mol: [], curves: curvesAt(time_s) }));

it('keeps two curves with one label apart', () => {
  const [plot] = plotsOf(
    traceOf((t) => [
      { id: 'anode', label: 'Current', unit: 'mA', value: t },
      { id: 'cathode', label: 'Current', unit: 'mA', value: 5 - t },
    ]),
  );
  expect(plot.series).toEqual([
    { id: 'anode', label: 'Current', values: [0, 1] },
    { id: 'cathode', label: 'Current', values: [5, 4] },
  ]);
});

it('takes no unit from the brackets of a label', () => {
  const plots = plotsOf(traceOf((t) => ['a', 'b'].map((id) => ({ id, label: 'Fe (II)', unit: '', value: t }))));
  expect(plots.map(({ y }) => y)).toEqual(Array(2).fill({ label: 'Fe (II)', unit: '' }));
  expect(plots[0].id).not.toBe(plots[1].id);
});

it('pairs the rows of a parent and a child by id, whatever their labels', () => {
  const cell = (id, label, value) => ({ id, label, unit: '%', value });
  const rows = paired(
    [cell('still', 'Recovery', 1), cell('funnel', 'Recovery', 2)],
    [cell('funnel', 'Recovery', 20), cell('still', 'Recovery of the cut', 10)],
  );
  expect(rows.map(({ id, parent, child }) => [id, parent, child])).toEqual([
    ['still', 1, 10],
    ['funnel', 2, 20],
  ]);
});
