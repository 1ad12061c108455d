import type { ReactNode } from 'react';
import { ComposedChart, type XAxisProps, type XAxisTickContentProps, type YAxisTickContentProps } from 'recharts';
import type { Size } from '../ui/use-size.ts';
import { type Inset, leftTitleIn, type Scale, tickText } from './scale.ts';

export const AXIS_STYLE = { stroke: 'var(--border-strong)', tickSize: 4, tick: { fill: 'var(--muted)' } };

/** For `memo`: Recharts does much work for props that are new objects with the old content. */
export function sameContent(before: object, after: object): boolean {
  return JSON.stringify(before) === JSON.stringify(after);
}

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
  const { shown, middle } = leftTitleIn(leftTitle ?? '', height, inset, rem);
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
        {shown !== (leftTitle ?? '') && <title>{leftTitle}</title>}
        {shown}
      </text>
    </ComposedChart>
  );
}
