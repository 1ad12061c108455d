// Recharts' surface and curves, without its chart store. The scales are known already, and the store would add a sixth
// to the first load and lay the axes out again after each action.
import { memo, type ReactNode } from 'react';
import { Surface } from 'recharts';
import type { Size } from '../ui/use-size.ts';
import { Curves } from './Curves.tsx';
import { fractionOf, type Layout, TICK_PX, tickText } from './scale.ts';
import { type Axis, axisTitle, type Marker, type Series } from './series.ts';
import { Titles } from './Titles.tsx';

/** From an axis to its labels, and from a marker to its own. */
const LABEL_GAP_PX = TICK_PX + 2;

interface Area extends Layout {
  readonly size: Size;
}

interface LinePlotProps extends Area {
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly markers: readonly Marker[];
}

function across({ xScale, inset, size }: Area, value: number): number {
  return inset.left + fractionOf(xScale, value) * (size.width - inset.left - inset.right);
}

function Ticks(area: Area): ReactNode {
  const { xScale, yScale, inset, size } = area;
  const [right, bottom] = [size.width - inset.right, Math.max(inset.top, size.height - inset.bottom)];
  const up = (value: number): number => bottom - fractionOf(yScale, value) * (bottom - inset.top);
  const grid = [...yScale.ticks.map(up), inset.top].map((y) => `M${inset.left},${y}H${right}`);
  const marks = xScale.ticks.map((tick) => `M${across(area, tick)},${bottom}v${TICK_PX}`);
  return (
    <g fill="var(--muted)">
      <path d={grid.join('')} stroke="var(--border)" />
      <path d={`M${inset.left},${bottom}H${right}${marks.join('')}`} stroke="var(--border-strong)" />
      {xScale.ticks.map((tick, index) => (
        <text key={index} x={across(area, tick)} y={bottom + LABEL_GAP_PX} dy="0.71em" textAnchor="middle">
          {tickText(tick)}
        </text>
      ))}
      {yScale.ticks.map((tick, index) => (
        <text key={index} x={inset.left - LABEL_GAP_PX} y={up(tick)} dy="0.355em" textAnchor="end">
          {tickText(tick)}
        </text>
      ))}
    </g>
  );
}

/** Each label faces the middle, and neighbours take turns in three rows. */
function Markers({ markers, ...area }: Area & Pick<LinePlotProps, 'markers'>): ReactNode {
  const { xScale, inset, size } = area;
  return markers.map(({ x: at, label, color = 'var(--muted)' }, index) => {
    const share = fractionOf(xScale, at);
    if (!(share >= 0 && share <= 1)) return null;
    const x = across(area, at);
    return (
      <g key={index}>
        <line x1={x} x2={x} y1={inset.top} y2={size.height - inset.bottom} stroke={color} strokeDasharray="3 3" />
        <text
          x={share > 0.5 ? x - LABEL_GAP_PX : x + LABEL_GAP_PX}
          y={inset.top + TICK_PX + 1 + ((index % 3) - 1.3) * size.rem}
          dy="0.71em"
          textAnchor={share > 0.5 ? 'end' : 'start'}
          fill={color}
        >
          {label}
        </text>
      </g>
    );
  });
}

export const LinePlot = memo(function LinePlot({ x, y, series, markers, ...area }: LinePlotProps): ReactNode {
  const { size, inset } = area;
  return (
    <Surface width={size.width} height={size.height}>
      <Ticks {...area} />
      <Curves series={series} {...area} />
      <Markers markers={markers} {...area} />
      <Titles size={size} inset={inset} bottomTitle={axisTitle(x)} leftTitle={axisTitle(y)} />
    </Surface>
  );
});
