import { memo, type ReactNode } from 'react';
import { Bar, CartesianGrid, XAxis, YAxis } from 'recharts';
import { seriesColor } from '../ui/colors.ts';
import { sameContent } from '../ui/same-content.ts';
import type { Size } from '../ui/use-size.ts';
import { AXIS_STYLE, Canvas, numberAxis } from './Canvas.tsx';
import { insetFor, scaleOf, tickText } from './scale.ts';
import { type Axis, axisTitle, type Bars } from './series.ts';

const LONGEST_CATEGORY = 30;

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

export const BarPlot = memo(function BarPlot({
  categories,
  categoryName,
  y,
  series,
  horizontal,
  size,
}: BarPlotProps): ReactNode {
  const tickCount = horizontal ? size.width / (9 * size.rem) : size.height / (3 * size.rem);
  const scale = scaleOf(y, [[0], ...series.map(({ values }) => values)], tickCount, true);
  const inset = horizontal
    ? insetFor(categories.map(shorten), size.rem, scale)
    : insetFor(scale.ticks.map(tickText), size.rem);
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
      {series.map(({ color }, index) => (
        <Bar
          key={index}
          dataKey={String(index)}
          fill={color ?? seriesColor(index)}
          maxBarSize={2.5 * size.rem}
          isAnimationActive={false}
        />
      ))}
    </Canvas>
  );
}, sameContent);
