import type { Cell } from '../../formats/csv.ts';

export interface Axis {
  readonly name: string;
  readonly unit?: string;
  /** By default the axis fits the data. */
  readonly domain?: readonly [number, number];
  readonly integer?: boolean;
  readonly log?: boolean;
}

type Values = ArrayLike<number | null>;

export interface Series {
  readonly name: string;
  readonly x: ArrayLike<number>;
  /** A null is a gap. */
  readonly y: Values;
  /** A band is the line `y` with the area from `low` to `high`, and joined points have a line through them. */
  readonly kind?: 'line' | 'step' | 'points' | 'joined' | 'band';
  readonly low?: Values;
  readonly high?: Values;
  readonly color?: string;
  readonly dashed?: boolean;
  /** Left out of the legend, where another entry stands for it. */
  readonly unlisted?: boolean;
  /** What an export says beside each point. */
  readonly remarks?: readonly (string | null)[];
}

export interface Marker {
  readonly x: number;
  readonly label: string;
  readonly color?: string;
}

export interface Bars {
  readonly name: string;
  readonly values: readonly (number | null)[];
  readonly remarks?: Series['remarks'];
  readonly color?: string;
}

export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export function axisTitle({ name, unit }: Axis): string {
  return unit && unit !== '1' ? `${name} (${unit})` : name;
}

export function isFiniteNumber(value: number | null | undefined): value is number {
  return Number.isFinite(value);
}

/** The indices to draw: the ends of the series, and the lowest and highest point of each bucket, so that no spike is lost. */
export function decimate(y: Values, buckets: number): number[] {
  if (y.length <= 2 * buckets) return Array.from({ length: y.length }, (_, index) => index);
  const kept = new Set([0, y.length - 1]);
  for (let bucket = 0; bucket < buckets; bucket++) {
    const start = Math.floor((bucket * y.length) / buckets);
    const end = Math.floor(((bucket + 1) * y.length) / buckets);
    let [lowest, highest] = [start, start];
    for (let index = start; index < end; index++) {
      const value = y[index];
      if (!isFiniteNumber(value)) continue;
      if (value < (y[lowest] ?? Infinity)) lowest = index;
      if (value > (y[highest] ?? -Infinity)) highest = index;
    }
    kept.add(lowest).add(highest);
  }
  return [...kept].sort((a, b) => a - b);
}

/** A line that lies on an earlier one, as two products of one reaction do, is dashed so that both show. */
export function unhidden(lines: readonly Series[]): Series[] {
  const coincide = (a: Values, b: Values): boolean =>
    Array.prototype.every.call(
      a,
      (value: number | null, at) => Math.abs((value ?? 0) - (b[at] ?? 0)) <= 1e-6 * Math.abs(value ?? 0) + 1e-12,
    );
  return lines.map((line, index) =>
    lines.slice(0, index).some(({ y }) => coincide(line.y, y)) ? { ...line, dashed: true } : line,
  );
}

function hasRemarks(series: readonly Pick<Series, 'remarks'>[]): boolean {
  return series.some(({ remarks }) => remarks?.some(Boolean));
}

/** Every point, one to a row, since series need not share their x. */
export function seriesTable(x: Axis, y: Axis, series: readonly Series[]): Table {
  const banded = series.some((one) => one.low);
  const remarked = hasRemarks(series);
  const bounds = ['low', 'high'].map((end) => axisTitle({ ...y, name: `${y.name}, ${end}` }));
  return {
    header: ['Series', axisTitle(x), axisTitle(y), ...(banded ? bounds : []), ...(remarked ? ['Remark'] : [])],
    rows: series.flatMap((one) =>
      Array.from(one.x, (at, index) => [
        one.name,
        at,
        one.y[index],
        ...(banded ? [one.low?.[index], one.high?.[index]] : []),
        ...(remarked ? [one.remarks?.[index]] : []),
      ]),
    ),
  };
}

export function barsTable(
  categoryName: string,
  categories: readonly string[],
  y: Axis,
  series: readonly Bars[],
): Table {
  const remarked = hasRemarks(series);
  return {
    header: ['Series', categoryName, axisTitle(y), ...(remarked ? ['Remark'] : [])],
    rows: series.flatMap(({ name, values, remarks }) =>
      categories.map((category, index) => [name, category, values[index], ...(remarked ? [remarks?.[index]] : [])]),
    ),
  };
}

/** The index of the drawn point nearest to `at`, or −1 if the series has none. */
export function nearestPoint({ x, y }: Series, at: number): number {
  let nearest = -1;
  for (let index = 0; index < x.length; index++) {
    if (isFiniteNumber(y[index]) && (nearest < 0 || Math.abs(x[index] - at) <= Math.abs(x[nearest] - at)))
      nearest = index;
  }
  return nearest;
}
