import type { ReactNode } from 'react';
import type { StateSeries, VesselColumns } from '../../worker/bench.ts';
import { type Axis, Chart, type Series } from '../charts/Chart.tsx';
import type { ChartHeight } from '../charts/Frame.tsx';
import { unhidden } from '../charts/series.ts';
import type { TimelineAxis } from '../timeline/layout.ts';
import { seriesColor } from '../ui/index.ts';
import type { ReadingGroup } from './reading-groups.ts';

/** Where a chart of the run stands. */
export interface OnRun {
  readonly axis: TimelineAxis;
  /** A step, or a time in seconds. */
  readonly cursor?: number;
  readonly onSeek?: (at: number) => void;
  readonly height?: ChartHeight;
}

interface RunChartProps<T> extends OnRun {
  readonly series: T;
}

const AXES = { step: { name: 'Step', integer: true }, time: { name: 'Time', unit: 's' } } as const;
const COLUMNS = { step: 'step', time: 'time_s' } as const;

function axisUpTo(axis: TimelineAxis, end = 0): Axis {
  return { ...AXES[axis], domain: [0, end || 1] };
}

function titled(title: string, { vessel }: StateSeries): string {
  return vessel === undefined ? title : `${title} in ${vessel}`;
}

type Column = 'mmol' | 'solid_mmol' | 'mol_L';

/** The species of which there ever is some, each in its own colour. */
function linesOf({ series, axis }: RunChartProps<StateSeries>, column: Column, solvents = false): Series[] {
  const x = series[COLUMNS[axis]];
  return series.amounts.flatMap(({ name, isSolvent, [column]: y }, index) =>
    isSolvent === solvents && y.some((value) => value !== null && value > 0)
      ? { name, x, y, color: seriesColor(index) }
      : [],
  );
}

function ContentsChart(
  props: RunChartProps<StateSeries> & { readonly title: string; readonly y: Axis; readonly lines: Series[] },
): ReactNode {
  const { series, axis, lines, y, ...rest } = props;
  const x = axisUpTo(axis, series[COLUMNS[axis]].at(-1));
  return (
    <Chart
      {...rest}
      title={titled(props.title, series)}
      x={x}
      y={{ ...y, domain: lines.length === 0 ? [0, 1] : undefined }}
      series={unhidden(lines)}
    />
  );
}

/** A lone line has no legend, so the title names it. */
function titleOf(noun: string, lines: readonly Series[]): string {
  return lines.length === 1 ? `${noun}: ${lines[0].name}` : `${noun}s`;
}

const IN_VESSEL: Axis = { name: 'In vessel', unit: 'mmol' };

/** All but the solvents. The solid part of an amount is dashed. */
export function AmountsChart(props: RunChartProps<StateSeries>): ReactNode {
  const solids = linesOf(props, 'solid_mmol').map((line) => ({ ...line, name: `${line.name}, solid`, dashed: true }));
  const lines = [...linesOf(props, 'mmol'), ...solids];
  return <ContentsChart {...props} title={titleOf('Amount', lines)} y={IN_VESSEL} lines={lines} />;
}

export function ConcentrationsChart(props: RunChartProps<StateSeries>): ReactNode {
  const y = { name: 'In the liquid', unit: 'mol/L' };
  const lines = linesOf(props, 'mol_L');
  return <ContentsChart {...props} title={titleOf('Concentration', lines)} y={y} lines={lines} />;
}

export function SolventsChart(props: RunChartProps<StateSeries>): ReactNode {
  const lines = linesOf(props, 'mmol', true);
  return lines.length > 0 && <ContentsChart {...props} title={titleOf('Solvent', lines)} y={IN_VESSEL} lines={lines} />;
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
  return (
    <Chart
      {...props}
      title={titled('Temperature', props.series)}
      x={spanOf(props)}
      y={{ name: 'T', unit: 'K' }}
      series={lines}
    />
  );
}

export function PressureChart(props: RunChartProps<StateSeries>): ReactNode {
  const lines = conditionLines(props, 'pressure_kPa', 'var(--accent)');
  return (
    <Chart
      {...props}
      title={titled('Pressure', props.series)}
      x={spanOf(props)}
      y={{ name: 'P', unit: 'kPa' }}
      series={lines}
    />
  );
}

/** What the instruments read. `end` is the run's last step or time. */
export function ReadingsChart(props: RunChartProps<ReadingGroup> & { readonly end: number }): ReactNode {
  const { series: group, axis, end, ...rest } = props;
  const points = group.series.map(
    (one): Series => ({ name: one.name, x: one[COLUMNS[axis]], y: one.values, kind: 'points' }),
  );
  return <Chart title={group.title} x={axisUpTo(axis, end)} y={group.y} series={points} {...rest} />;
}
