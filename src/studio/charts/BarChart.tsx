import { lazy, type ReactNode, useRef } from 'react';
import { useSize } from '../ui/index.ts';
import { type ChartHeight, Frame } from './Frame.tsx';
import { type Axis, type Bars, barsTable, type Table } from './series.ts';

export type { Bars };

const BarPlot = lazy(async () => ({ default: (await import('./BarPlot.tsx')).BarPlot }));

interface BarChartProps {
  readonly title: string;
  readonly categories: readonly string[];
  /** What the categories are, such as "Size (µm)". */
  readonly categoryName?: string;
  readonly y: Axis;
  readonly series: readonly Bars[];
  readonly horizontal?: boolean;
  readonly height?: ChartHeight;
}

export function BarChart({ title, height, ...data }: BarChartProps): ReactNode {
  const plot = useRef<HTMLDivElement>(null);
  const size = useSize(plot);
  const table = (): Table => barsTable(data.categoryName ?? 'Category', data.categories, data.y, data.series);
  return (
    <Frame title={title} height={height} series={data.series} table={table} plot={plot}>
      <div className="chart-surface">{size.width > 0 && <BarPlot {...data} size={size} />}</div>
    </Frame>
  );
}
