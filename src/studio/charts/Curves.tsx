import { type ReactNode, useId } from 'react';
import { Curve } from 'recharts';
import { seriesColor } from '../ui/colors.ts';
import type { Size } from '../ui/use-size.ts';
import { fractionOf, type Layout } from './scale.ts';
import { decimate, isFiniteNumber, type Series } from './series.ts';

const DOT_PX = 6;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface CurvesProps extends Layout {
  readonly series: readonly Series[];
  readonly size: Size;
}

/** Strokes of no length, which round caps turn into dots. */
function dotsPath(points: readonly Point[]): string {
  return points.map(({ x, y }) => `M${x.toFixed(2)},${y.toFixed(2)}h0`).join('');
}

/** The series as bare shapes. A Recharts `Line` would send every point through the chart's store on each change. */
export function Curves({ series, xScale, yScale, inset, size }: CurvesProps): ReactNode {
  const clip = useId();
  const width = size.width - inset.left - inset.right;
  const height = Math.max(0, size.height - inset.top - inset.bottom);

  /** A point whose place is not finite is a gap. */
  const place = (x: number, y: number | null): Point => ({
    x: inset.left + fractionOf(xScale, x) * width,
    y: isFiniteNumber(y) ? inset.top + (1 - fractionOf(yScale, y)) * height : Number.NaN,
  });
  const inView = ({ x, y }: Point): boolean =>
    Math.abs(x - inset.left - width / 2) <= (width + DOT_PX) / 2 &&
    Math.abs(y - inset.top - height / 2) <= (height + DOT_PX) / 2;

  return (
    <>
      <clipPath id={clip}>
        <rect x={inset.left} y={inset.top} width={width} height={height} />
      </clipPath>
      {series.map(({ x, y, low, high, kind, dashed, color: given }, index) => {
        const color = given ?? seriesColor(index);
        const kept = decimate(y, Math.ceil(size.width / 2));
        const along = (values: Series['y']): Point[] => kept.map((at) => place(x[at], values[at]));
        const points = along(y);
        const dotted = kind === 'points' || points.filter((point) => isFiniteNumber(point.y)).length === 1;
        return (
          <g key={index} fill="none">
            <g clipPath={`url(#${clip})`}>
              {low && high && <Curve points={along(high)} baseLine={along(low)} fill={color} fillOpacity={0.16} />}
              {!dotted && (
                <Curve
                  className="recharts-line-curve"
                  points={points}
                  type={kind === 'step' ? 'stepAfter' : 'linear'}
                  stroke={color}
                  strokeWidth={2}
                  strokeLinejoin="round"
                  strokeDasharray={dashed ? '5 4' : undefined}
                />
              )}
            </g>
            {(dotted || kind === 'joined') && (
              <path d={dotsPath(points.filter(inView))} stroke={color} strokeWidth={DOT_PX} strokeLinecap="round" />
            )}
          </g>
        );
      })}
    </>
  );
}
