import type { ReactNode } from 'react';
import { ComposedChart, type XAxisProps } from 'recharts';
import type { Size } from '../ui/use-size.ts';
import { type Inset, type Scale, tickText } from './scale.ts';

export const AXIS_STYLE = { stroke: 'var(--border-strong)', tickSize: 4, tick: { fill: 'var(--muted)' } };

export function numberAxis({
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

/** A Recharts chart with a fixed plot area and titled axes. */
export function Canvas({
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
