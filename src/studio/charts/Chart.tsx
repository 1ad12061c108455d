import { lazy, type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { useSize } from '../ui/index.ts';
import { type ChartHeight, Frame } from './Frame.tsx';
import { Readout } from './Readout.tsx';
import { fractionOf, insetFor, scaleOf, tickText, valueAlong } from './scale.ts';
import { type Axis, isFiniteNumber, type Marker, type Series, seriesTable } from './series.ts';

export type { Axis, Marker, Series };

const LinePlot = lazy(async () => ({ default: (await import('./LinePlot.tsx')).LinePlot }));

interface ChartProps {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly markers?: readonly Marker[];
  readonly cursor?: number | null;
  readonly onSeek?: (x: number) => void;
  readonly height?: ChartHeight;
}

/** The earlier list while its items have the same fields, so that callers may write their props inline. */
function useSteady<T>(items: readonly T[]): readonly T[] {
  const kept = useRef(items);
  if (items.length !== kept.current.length || !items.every((item, index) => shallow(item, kept.current[index])))
    kept.current = items;
  return kept.current;
}

function useSteadyAxis(axis: Axis): Axis {
  const { name, unit, integer, log } = axis;
  const [min, max] = axis.domain ?? [];
  return useMemo(
    () => ({ name, unit, integer, log, domain: min === undefined || max === undefined ? undefined : [min, max] }),
    [name, unit, integer, log, min, max],
  );
}

/** Lines, points and bands. The cursor is an overlay, so moving it draws nothing again. */
export function Chart({ title, cursor, onSeek, height, ...data }: ChartProps): ReactNode {
  const [x, y] = [useSteadyAxis(data.x), useSteadyAxis(data.y)];
  const series = useSteady(data.series);
  const markers = useSteady(data.markers ?? []);
  const plot = useRef<HTMLDivElement>(null);
  const size = useSize(plot);
  const layout = useMemo(() => {
    const yScale = scaleOf(
      y,
      series.flatMap((one) => [one.y, one.low, one.high]),
      size.height / (3 * size.rem),
      true,
    );
    const xScale = scaleOf(
      x,
      series.map((one) => one.x),
      size.width / (5.5 * size.rem),
      false,
    );
    const inset = insetFor(yScale.ticks.map(tickText), size.rem, xScale);
    // A marker's label stands above the plot, where no curve can cross it.
    return { xScale, yScale, inset: markers.length > 0 ? { ...inset, top: 1.125 * size.rem } : inset };
  }, [x, y, series, markers, size]);
  const { xScale, inset } = layout;
  const width = size.width - inset.left - inset.right;
  const place = fractionOf(xScale, cursor ?? Number.NaN);

  const [hovered, setHovered] = useState<number | null>(null);
  const empty = useMemo(() => !series.some((one) => Array.prototype.some.call(one.y, isFiniteNumber)), [series]);

  function point(event: PointerEvent): void {
    const fraction = (event.clientX - event.currentTarget.getBoundingClientRect().left - inset.left) / width;
    const value = valueAlong(xScale, Math.min(1, Math.max(0, fraction)));
    setHovered(value);
    if (event.buttons === 1) onSeek?.(x.integer ? Math.round(value) : value);
  }

  return (
    <Frame title={title} height={height} series={series} table={() => seriesTable(x, y, series)} plot={plot}>
      <div
        className="chart-surface"
        data-seeks={Boolean(onSeek)}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setHovered(null)}
      >
        {width > 0 && <LinePlot x={x} y={y} series={series} markers={markers} size={size} {...layout} />}
        {place >= 0 && place <= 1 && (
          <div
            className="chart-cursor"
            style={{ top: inset.top, bottom: inset.bottom, translate: `${inset.left + place * width}px` }}
          />
        )}
        {empty && <p className="chart-empty">Nothing to draw yet</p>}
      </div>
      {hovered !== null && !empty && (
        <Readout
          x={x}
          y={y}
          series={series}
          at={hovered}
          side={fractionOf(xScale, hovered) > 0.5 ? { left: inset.left } : { right: inset.right }}
        />
      )}
    </Frame>
  );
}
