import { memo, type ReactNode } from 'react';
import type { Plot, StageDisplay } from '../../worker/bench.ts';
import { BarChart } from '../charts/BarChart.tsx';
import { Chart } from '../charts/Chart.tsx';
import { axisTitle } from '../charts/series.ts';
import { formatNumber, Num, seriesColor } from '../ui/index.ts';
import { useStable } from './use-stable.ts';

interface PlotChartProps {
  readonly plot: Plot;
  /** A plot of species gives them the colours that they have everywhere else. */
  readonly species: readonly string[];
}

function categoriesOf({ values, labels }: Plot['x']): readonly string[] {
  return labels ?? values.map((value) => formatNumber(value, 3));
}

const Drawn = memo(function Drawn({ plot: { title, style, x, y, series }, species }: PlotChartProps): ReactNode {
  const ofSpecies = series.every(({ id }) => species.includes(id));
  const named = series.map(({ id, label, values }) => ({
    // A legend and an export have only the name to tell two series apart.
    name: series.some((other) => other.id !== id && other.label === label) ? `${label} (${id})` : label,
    color: ofSpecies ? seriesColor(species.indexOf(id)) : undefined,
    values,
  }));
  const common = { title, y: { name: y.label, unit: y.unit }, height: 'fill' } as const;
  const xAxis = { name: x.label, unit: x.unit };
  if (style === 'line') {
    const lines = named.map(({ values, ...line }) => ({ ...line, x: x.values, y: values }));
    return <Chart {...common} x={xAxis} series={lines} />;
  }
  return <BarChart {...common} categoryName={axisTitle(xAxis)} categories={categoriesOf(x)} series={named} />;
});

export function PlotChart(props: PlotChartProps): ReactNode {
  return <Drawn {...useStable(props)} />;
}

export function StageReadouts({ stages }: { readonly stages: readonly StageDisplay[] }): ReactNode {
  return (
    <div className="bench-readouts">
      {stages
        .filter(({ readouts }) => readouts.length > 0)
        .map(({ kind, label, readouts }) => (
          <section key={kind} aria-label={`${label} readouts`}>
            <strong>{label}</strong>
            <dl>
              {readouts.map(({ id, label: name, value, unit }) => (
                <div key={id}>
                  <dt className="muted">{name}</dt>
                  <dd>{typeof value === 'number' ? <Num value={value} unit={unit} /> : value}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
    </div>
  );
}
