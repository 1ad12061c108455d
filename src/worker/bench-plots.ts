// The further curves that a step traced, as plots.
import type { TracePoint } from '../kernel/model/context.ts';
import type { CurveValue, Plot } from '../kernel/model/display.ts';
import { thinned } from './bench-inspect.ts';

const MOST_POINTS = 200;

/** Curves of one unit share a plot. One with no unit has its own. */
function plotIdOf({ id, unit }: CurveValue): string {
  return unit ? `unit ${unit}` : `curve ${id}`;
}

export function plotsOf(trace: readonly TracePoint[]): Plot[] {
  const points = thinned(trace, MOST_POINTS);
  const traced = [...new Map(points.flatMap(({ curves = [] }) => curves.map((curve) => [curve.id, curve]))).values()];
  const valuesOf = (id: string): number[] =>
    points.map(({ curves }) => curves?.find((curve) => curve.id === id)?.value ?? Number.NaN);
  return [...new Set(traced.map(plotIdOf))].map((plotId) => {
    const curves = traced.filter((curve) => plotIdOf(curve) === plotId);
    const [{ label, unit }] = curves;
    return {
      id: plotId,
      title: curves.length === 1 ? `${label} in this step` : 'In this step',
      style: 'line',
      x: { label: 'Time in the step', unit: 's', values: points.map(({ time_s }) => time_s) },
      y: { label: curves.length === 1 ? label : 'Value', unit },
      series: curves.map(({ id, label }) => ({ id, label, values: valuesOf(id) })),
    };
  });
}
