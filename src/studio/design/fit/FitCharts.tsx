import type { ReactNode } from 'react';
import type { Plots } from '../../../worker/fit.ts';
import { Chart, type Series } from '../../charts/Chart.tsx';
import { ChartProvenance } from '../../charts/provenance.ts';
import { Notice, Select, seriesColor } from '../../ui/index.ts';
import { useFitting } from './store.ts';

interface FitChartsProps {
  readonly plots: Plots;
  /** Otherwise the curves are the world's. */
  readonly fitted: boolean;
  readonly warnings: readonly string[];
}

export function FitCharts({ plots: { experiments, timeUnit, unit }, fitted, warnings }: FitChartsProps): ReactNode {
  const chosen = useFitting(({ experiment }) => experiment);
  const shown = Math.min(chosen, experiments.length - 1);
  const { title, curveTimes, traces, failure } = experiments[shown];
  const species = [...new Set(experiments.flatMap((one) => one.traces.map((trace) => trace.species)))];
  const colorOf = (id: string): string => seriesColor(species.indexOf(id));
  const points = (of: 'measured' | 'residuals'): Series[] =>
    traces.map((trace) => ({
      name: trace.species,
      kind: 'points',
      x: trace.times,
      y: trace[of],
      color: colorOf(trace.species),
    }));
  const curves = traces.map(
    ({ species: id, curve }): Series => ({
      name: `${id}, model`,
      x: curveTimes,
      y: curve,
      color: colorOf(id),
      dashed: !fitted,
      unlisted: true,
    }),
  );
  const end = curveTimes[curveTimes.length - 1];
  const zero: Series = { name: 'Zero', x: [0, end], y: [0, 0], color: 'var(--muted)', dashed: true, unlisted: true };
  const x = { name: 'Time', unit: timeUnit };
  return (
    <ChartProvenance value={{ conditions: { Experiment: title }, warnings }}>
      {experiments.length > 1 ? (
        <Select
          label={`Experiment, of ${experiments.length}`}
          live
          value={String(shown)}
          options={experiments.map((one, i) => ({ value: String(i), label: one.title }))}
          onChange={(index) => useFitting.setState({ experiment: Number(index) })}
        />
      ) : (
        <p className="muted">At {title}.</p>
      )}
      <Chart
        title={fitted ? 'Readings and the fit' : 'Readings and the world as it is'}
        x={x}
        y={{ name: 'Concentration', unit }}
        series={[...(failure ? [] : curves), ...points('measured')]}
        height={16}
      />
      {failure ? (
        <Notice tone="warn">No curves. {failure}</Notice>
      ) : (
        <Chart
          title="Residuals: reading less model"
          x={x}
          y={{ name: 'Residual', unit }}
          series={[zero, ...points('residuals').map((one) => ({ ...one, unlisted: true }))]}
          height={12}
        />
      )}
    </ChartProvenance>
  );
}
