import { formatNumber } from '../ui/format.ts';
import { type Axis, isFiniteNumber } from './series.ts';

export interface Scale {
  readonly domain: [number, number];
  readonly ticks: number[];
  readonly log: boolean;
}

/** Differences below this share of a value are rounding, and are drawn flat. */
const FLAT = 1e-9;
/** Values that are all smaller than this are drawn as zero. */
const TINY = 1e-100;

function extentOf(columns: readonly (ArrayLike<number | null> | undefined)[], log: boolean): [number, number] {
  let [min, max] = [Infinity, -Infinity];
  for (const column of columns) {
    for (let index = 0; column && index < column.length; index++) {
      const value = column[index];
      if (!isFiniteNumber(value) || (log && value <= 0)) continue;
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
  }
  if (min > max) return log ? [1, 10] : [0, 1];
  if (!log && Math.max(-min, max) < TINY) return [0, 1];
  if (max - min > FLAT * Math.abs(max)) return [min, max];
  return [min - 0.05 * Math.abs(min), max + 0.05 * Math.abs(max)];
}

function multiples(step: number, first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(14)));
}

/** Round ticks for an axis. `widen` extends the domain to the ticks on either side of the data. */
export function scaleOf(
  axis: Axis,
  columns: readonly (ArrayLike<number | null> | undefined)[],
  count: number,
  widen: boolean,
): Scale {
  const log = axis.log ?? false;
  const [min, max] = extentOf(axis.domain ? [axis.domain] : columns, log);
  const [low, high] = log ? [Math.log10(min), Math.log10(max)] : [min, max];
  if (log && high - low < 1.5) return { ...scaleOf({ name: axis.name, domain: [min, max] }, [], count, false), log };
  const rough = (high - low) / Math.max(2, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((factor) => factor * power >= 0.8 * rough) ?? 10);
  const step = axis.integer || log ? Math.max(1, round) : round;
  const outward = widen && !axis.domain;
  const ticks = (
    outward
      ? multiples(step, Math.floor(low / step + 1e-6), Math.ceil(high / step - 1e-6))
      : multiples(step, Math.ceil(low / step - 1e-6), Math.floor(high / step + 1e-6))
  ).map((tick) => (log ? 10 ** tick : tick));
  return { domain: outward ? [ticks[0], ticks[ticks.length - 1]] : [min, max], ticks, log };
}

/** A value's place along the axis, from 0 to 1. */
export function fractionOf({ domain: [min, max], log }: Scale, value: number): number {
  return log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
}

export function valueAlong({ domain: [min, max], log }: Scale, fraction: number): number {
  return log ? min * (max / min) ** fraction : min + fraction * (max - min);
}

export const TICK_PX = 4;

export function tickText(value: number): string {
  return formatNumber(value, 10);
}

/** The plot area's distance from each edge, in pixels. The cursor overlay and Recharts both use it. */
export interface Inset {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Layout {
  readonly xScale: Scale;
  readonly yScale: Scale;
  readonly inset: Inset;
}

const CHARACTER_REM = 0.5;

/** Half of the bottom axis's last label may lie beyond the plot area. */
export function insetFor(leftLabels: readonly string[], rem: number, bottom?: Scale): Inset {
  const characters = Math.max(2, ...leftLabels.map((label) => label.length));
  const overhang = (CHARACTER_REM * tickText(bottom?.ticks.at(-1) ?? 0).length) / 2;
  return {
    left: Math.round((2 + CHARACTER_REM * characters) * rem),
    right: Math.ceil(Math.max(1, overhang) * rem),
    top: 0.5 * rem,
    bottom: Math.round(2.6 * rem),
  };
}

/** Of running text, which is narrower than figures. */
const LETTER_REM = 0.44;

/** An upright title, beside the plot as far as it fits there. One that is longer than the chart is shortened, and keeps its unit. */
export function leftTitleIn(
  title: string,
  height: number,
  inset: Inset,
  rem: number,
): { shown: string; middle: number } {
  const room = Math.max(3, Math.floor(height / (LETTER_REM * rem)));
  const unit = / \([^()]*\)$/.exec(title)?.[0] ?? '';
  const end = unit.length < room - 1 ? unit : '';
  const shown = title.length > room ? `${title.slice(0, room - 1 - end.length)}…${end}` : title;
  return { shown, middle: Math.max((height + inset.top - inset.bottom) / 2, (LETTER_REM * rem * shown.length) / 2) };
}
