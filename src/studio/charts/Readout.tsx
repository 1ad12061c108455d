import type { CSSProperties, ReactNode } from 'react';
import { Num, seriesColor } from '../ui/index.ts';
import { type Axis, nearestPoint, type Series } from './series.ts';

const MOST_ROWS = 8;

interface ReadoutProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly at: number;
  readonly side: CSSProperties;
}

/** The values under the pointer: those of every series that has the nearest point. */
export function Readout({ x, y, series, at, side }: ReadoutProps): ReactNode {
  const points = series.flatMap((one, order) => {
    const index = nearestPoint(one, at);
    return index < 0
      ? []
      : [{ order, name: one.name, color: one.color ?? seriesColor(order), x: one.x[index], y: one.y[index] }];
  });
  const nearest = points.reduce((best, point) => (Math.abs(point.x - at) < Math.abs(best.x - at) ? point : best));
  return (
    <div className="chart-readout" style={side} aria-hidden="true">
      <strong>
        {x.name} <Num value={nearest.x} unit={x.unit} />
      </strong>
      {points
        .filter((point) => point.x === nearest.x)
        .slice(0, MOST_ROWS)
        .map((point) => (
          <div key={point.order} className="chart-key row">
            <span className="grow truncate">
              <i style={{ borderColor: point.color, borderTopStyle: 'solid' }} />
              {point.name}
            </span>
            <Num value={point.y} unit={y.unit} />
          </div>
        ))}
    </div>
  );
}
