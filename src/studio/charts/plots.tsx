import { memo, type ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, XAxis, type XAxisProps, YAxis } from 'recharts';
import { seriesColor } from '../ui/colors.ts';
import type { Size } from '../ui/use-size.ts';
import { type Inset, insetFor, type Scale, scaleOf, tickText } from './scale.ts';
import { type Axis, axisTitle, type Bars, decimate, isFiniteNumber, type Marker, type Series } from './series.ts';

const AXIS_STYLE = { stroke: 'var(--border-strong)', tickSize: 4, tick: { fill: 'var(--muted)' } };
const LONGEST_CATEGORY = 30;

function numberAxis({
  domain,
  ticks,
  log,
}: Scale): Pick<
  XAxisProps,
  'type' | 'domain' | 'ticks' | 'scale' | 'interval' | 'tickFormatter' | 'allowDataOverflow'
> {
  return {
    ...AXIS_STYLE,
    type: 'number',
    domain,
    ticks,
    scale: log ? 'log' : 'linear',
    interval: 0,
    tickFormatter: tickText,
    allowDataOverflow: true,
  } as const;
}

interface CanvasProps {
  readonly size: Size;
  readonly inset: Inset;
  readonly bottomTitle?: string;
  readonly leftTitle?: string;
  readonly data?: object[];
  readonly layout?: 'horizontal' | 'vertical';
  readonly children: ReactNode;
}

function Canvas({
  size: { width, height, rem },
  inset,
  bottomTitle,
  leftTitle,
  children,
  ...chart
}: CanvasProps): ReactNode {
  const middle = Math.max((height + inset.top - inset.bottom) / 2, 0.22 * rem * (leftTitle?.length ?? 0));
  return (
    <ComposedChart
      width={width}
      height={height}
      margin={{ top: inset.top, right: inset.right, bottom: 0, left: 0 }}
      accessibilityLayer={false}
      {...chart}
    >
      {children}
      <text x={(width + inset.left - inset.right) / 2} y={height - 0.35 * rem} textAnchor="middle" fill="var(--muted)">
        {bottomTitle}
      </text>
      <text transform={`translate(${0.85 * rem} ${middle}) rotate(-90)`} textAnchor="middle" fill="var(--muted)">
        {leftTitle}
      </text>
    </ComposedChart>
  );
}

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

interface BarPlotProps {
  readonly categories: readonly string[];
  readonly categoryName?: string;
  readonly y: Axis;
  readonly series: readonly Bars[];
  readonly horizontal?: boolean;
  readonly size: Size;
}

/** Keeps the end of a long name, which is what tells two laws apart. */
function shorten(category: string): string {
  return category.length > LONGEST_CATEGORY ? `…${category.slice(1 - LONGEST_CATEGORY)}` : category;
}

export const BarPlot = memo(
  function BarPlot({ categories, categoryName, y, series, horizontal, size }: BarPlotProps): ReactNode {
    const tickCount = horizontal ? size.width / (9 * size.rem) : size.height / (3 * size.rem);
    const scale = scaleOf(y, [[0], ...series.map(({ values }) => values)], tickCount, true);
    const inset = insetFor(horizontal ? categories.map(shorten) : scale.ticks.map(tickText), size.rem);
    const names = {
      ...AXIS_STYLE,
      type: 'category',
      dataKey: 'category',
      tickLine: false,
      tickFormatter: shorten,
    } as const;
    const data = categories.map((category, index) => ({ category, ...series.map(({ values }) => values[index]) }));
    const [bottomTitle, leftTitle] = horizontal ? [axisTitle(y), categoryName] : [categoryName, axisTitle(y)];
    return (
      <Canvas
        size={size}
        inset={inset}
        data={data}
        layout={horizontal ? 'vertical' : 'horizontal'}
        bottomTitle={bottomTitle}
        leftTitle={leftTitle}
      >
        <CartesianGrid stroke="var(--border)" vertical={Boolean(horizontal)} horizontal={!horizontal} />
        <XAxis {...(horizontal ? numberAxis(scale) : names)} height={inset.bottom} />
        <YAxis {...(horizontal ? names : numberAxis(scale))} width={inset.left} interval={0} />
        {series.map(({ name, color }, index) => (
          <Bar
            key={name}
            dataKey={String(index)}
            fill={color ?? seriesColor(index)}
            maxBarSize={2.5 * size.rem}
            isAnimationActive={false}
          />
        ))}
      </Canvas>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
