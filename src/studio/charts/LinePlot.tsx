import { memo, type ReactNode } from 'react';
import { Area, CartesianGrid, Line, ReferenceLine, XAxis, YAxis } from 'recharts';
import { seriesColor } from '../ui/colors.ts';
import type { Size } from '../ui/use-size.ts';
import { Canvas, numberAxis } from './Canvas.tsx';
import type { Inset, Scale } from './scale.ts';
import { type Axis, axisTitle, decimate, isFiniteNumber, type Marker, type Series } from './series.ts';

function drawSeries(series: Series, index: number, buckets: number, log: boolean): ReactNode[] {
  const color = series.color ?? seriesColor(index);
  const drawable = (value: number | null | undefined): number | null =>
    isFiniteNumber(value) && (!log || value > 0) ? value : null;
  const data = decimate(series.y, buckets).map((at) => ({
    x: series.x[at],
    y: drawable(series.y[at]),
    band: [drawable(series.low?.[at]), drawable(series.high?.[at])],
  }));
  const points = series.kind === 'points';
  const dotted = points || data.filter(({ y }) => y !== null).length === 1;
  const common = { data, isAnimationActive: false, activeDot: false };
  return [
    series.low && (
      <Area key={`band ${index}`} {...common} dataKey="band" stroke="none" fill={color} fillOpacity={0.16} />
    ),
    <Line
      key={index}
      {...common}
      dataKey="y"
      type={series.kind === 'step' ? 'stepAfter' : 'linear'}
      stroke={points ? 'none' : color}
      strokeWidth={2}
      strokeLinejoin="round"
      strokeDasharray={series.dashed ? '5 4' : undefined}
      dot={dotted && { r: 3, fill: color, stroke: 'none', clipDot: false }}
    />,
  ];
}

interface LinePlotProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly markers: readonly Marker[];
  readonly xScale: Scale;
  readonly yScale: Scale;
  readonly inset: Inset;
  readonly size: Size;
}

export const LinePlot = memo(function LinePlot({
  x,
  y,
  series,
  markers,
  xScale,
  yScale,
  inset,
  size,
}: LinePlotProps): ReactNode {
  const middle = (xScale.domain[0] + xScale.domain[1]) / 2;
  return (
    <Canvas size={size} inset={inset} bottomTitle={axisTitle(x)} leftTitle={axisTitle(y)}>
      <CartesianGrid stroke="var(--border)" vertical={false} />
      <XAxis {...numberAxis(xScale)} dataKey="x" height={inset.bottom} />
      <YAxis {...numberAxis(yScale)} width={inset.left} axisLine={false} tickLine={false} />
      {series.flatMap((one, index) => drawSeries(one, index, Math.ceil(size.width / 2), yScale.log))}
      {markers.map(({ x: at, label, color = 'var(--muted)' }, index) => (
        <ReferenceLine
          key={`${at} ${label}`}
          x={at}
          stroke={color}
          strokeDasharray="3 3"
          label={{
            value: label,
            fill: color,
            position: at > middle ? 'insideTopRight' : 'insideTopLeft',
            dy: (index % 3) * size.rem,
          }}
        />
      ))}
    </Canvas>
  );
});
