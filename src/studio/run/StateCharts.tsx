import type { ReactNode } from 'react';
import type { ReadingSeries, StateSeries, VesselColumns } from '../../worker/bench.ts';
import { type Axis, Chart, type Series } from '../charts/Chart.tsx';
import type { ChartHeight } from '../charts/Frame.tsx';
import type { TimelineAxis } from '../timeline/layout.ts';
import { seriesColor } from '../ui/index.ts';

interface RunChartProps<T> {
  readonly series: T;
  readonly axis: TimelineAxis;
  /** A step, or a time in seconds. */
  readonly cursor?: number;
  readonly onSeek?: (at: number) => void;
  readonly height?: ChartHeight;
}

const AXES = { step: { name: 'Step', integer: true }, time: { name: 'Time', unit: 's' } } as const;
const COLUMNS = { step: 'step', time: 'time_s' } as const;

function axisUpTo(axis: TimelineAxis, end = 0): Axis {
  return { ...AXES[axis], domain: [0, end || 1] };
}

export function AmountsChart({ series, axis, ...rest }: RunChartProps<StateSeries>): ReactNode {
  const x = series[COLUMNS[axis]];
  const lines = series.amounts.map(({ name, mmol }, index) => ({ name, x, y: mmol, color: seriesColor(index) }));
  const present = lines.filter(({ y }) => y.some((amount) => amount > 0));
  const y: Axis = { name: 'In vessel', unit: 'mmol', domain: present.length === 0 ? [0, 1] : undefined };
  return <Chart title="Amounts" x={axisUpTo(axis, x.at(-1))} y={y} series={present} {...rest} />;
}

function conditionLines(
  { series, axis }: RunChartProps<StateSeries>,
  column: Exclude<keyof VesselColumns, 'step' | 'time_s'>,
  color: string,
): Series[] {
  const line = (source: VesselColumns): Pick<Series, 'x' | 'y'> => ({ x: source[COLUMNS[axis]], y: source[column] });
  const discarded = { name: 'Discarded', ...line(series.discarded), color: 'var(--muted)', dashed: true };
  return [{ name: 'Vessel', ...line(series), color }, ...(series.discarded.step.length > 0 ? [discarded] : [])];
}

function spanOf({ series, axis }: RunChartProps<StateSeries>): Axis {
  return axisUpTo(axis, Math.max(series[COLUMNS[axis]].at(-1) ?? 0, ...series.discarded[COLUMNS[axis]]));
}

export function TemperatureChart(props: RunChartProps<StateSeries>): ReactNode {
  const lines = conditionLines(props, 'temperature_K', 'var(--port-heat)');
  return <Chart {...props} title="Temperature" x={spanOf(props)} y={{ name: 'T', unit: 'K' }} series={lines} />;
}

export function PressureChart(props: RunChartProps<StateSeries>): ReactNode {
  const lines = conditionLines(props, 'pressure_kPa', 'var(--accent)');
  return <Chart {...props} title="Pressure" x={spanOf(props)} y={{ name: 'P', unit: 'kPa' }} series={lines} />;
}

/** The task's metrics as the instruments read them. `end` is the run's last step or time. */
export function ReadingsChart(props: RunChartProps<readonly ReadingSeries[]> & { readonly end: number }): ReactNode {
  const { series, axis, end, ...rest } = props;
  const points = series.map(
    (one): Series => ({ name: one.name, x: one[COLUMNS[axis]], y: one.values, kind: 'points' }),
  );
  const y: Axis = { name: 'Reading', domain: [0, 1] };
  return <Chart title="Measured metrics" x={axisUpTo(axis, end)} y={y} series={points} {...rest} />;
}
