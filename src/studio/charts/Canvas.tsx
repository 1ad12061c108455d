import type { ReactNode } from 'react';
import { ComposedChart, type XAxisProps, type XAxisTickContentProps, type YAxisTickContentProps } from 'recharts';
import { type Scale, TICK_PX, tickText } from './scale.ts';
import { Titles, type TitlesProps } from './Titles.tsx';

export const AXIS_STYLE = { stroke: 'var(--border-strong)', tickSize: TICK_PX, tick: { fill: 'var(--muted)' } };

/** Plain text, where Recharts' own tick would measure each label in the page to see if it wraps. */
function numberTick({ x, y, textAnchor, payload }: XAxisTickContentProps | YAxisTickContentProps): ReactNode {
  return (
    <text x={x} y={y} dy={textAnchor === 'middle' ? '0.71em' : '0.355em'} textAnchor={textAnchor} fill="var(--muted)">
      {tickText(payload.value)}
    </text>
  );
}

export function numberAxis({ domain, ticks, log }: Scale): Pick<
  XAxisProps,
  'type' | 'domain' | 'ticks' | 'scale' | 'interval' | 'allowDataOverflow'
> & {
  tick: typeof numberTick;
} {
  return {
    ...AXIS_STYLE,
    type: 'number',
    domain,
    ticks,
    scale: log ? 'log' : 'linear',
    interval: 0,
    tick: numberTick,
    allowDataOverflow: true,
  } as const;
}

interface CanvasProps extends TitlesProps {
  readonly data: object[];
  readonly layout: 'horizontal' | 'vertical';
  readonly children: ReactNode;
}

/** A Recharts chart with a fixed plot area and titled axes. */
export function Canvas({ data, layout, children, ...titles }: CanvasProps): ReactNode {
  const { size, inset } = titles;
  return (
    <ComposedChart
      width={size.width}
      height={size.height}
      margin={{ top: inset.top, right: inset.right, bottom: 0, left: 0 }}
      accessibilityLayer={false}
      data={data}
      layout={layout}
    >
      {children}
      <Titles {...titles} />
    </ComposedChart>
  );
}
