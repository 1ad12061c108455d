import { Fragment, memo, type ReactNode } from 'react';
import type { Plot, StageDisplay } from '../../worker/bench.ts';
import { BarChart } from '../charts/BarChart.tsx';
import { Chart } from '../charts/Chart.tsx';
import { axisTitle } from '../charts/series.ts';
import { formatNumber, Num } from '../ui/index.ts';
import { useStable } from './use-stable.ts';

const Drawn = memo(function Drawn({ title, style, x, y, series }: Plot): ReactNode {
  const common = { title, y: { name: y.label, unit: y.unit }, height: 'fill' } as const;
  const xAxis = { name: x.label, unit: x.unit };
  if (style === 'line') {
    const lines = series.map(({ label, values }) => ({ name: label, x: x.values, y: values }));
    return <Chart {...common} x={xAxis} series={lines} />;
  }
  return (
    <BarChart
      {...common}
      categoryName={axisTitle(xAxis)}
      categories={x.values.map((value) => formatNumber(value, 3))}
      series={series.map(({ label, values }) => ({ name: label, values }))}
    />
  );
});

export function PlotChart({ plot }: { readonly plot: Plot }): ReactNode {
  return <Drawn {...useStable(plot)} />;
}

export function StageReadouts({ stages }: { readonly stages: readonly StageDisplay[] }): ReactNode {
  return (
    <div className="bench-readouts">
      {stages
        .filter(({ readouts }) => readouts.length > 0)
        .map(({ kind, label, readouts }) => (
          <section key={kind} aria-label={`${label} readouts`}>
            <strong>{label}</strong>
            <dl className="facts">
              {readouts.map(({ label: name, value, unit }) => (
                <Fragment key={name}>
                  <dt>{name}</dt>
                  <dd>{typeof value === 'number' ? <Num value={value} unit={unit} /> : value}</dd>
                </Fragment>
              ))}
            </dl>
          </section>
        ))}
    </div>
  );
}
