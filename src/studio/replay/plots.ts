import type { Answer, Trace } from '../../worker/replay.ts';
import type { Axis, Series } from '../charts/series.ts';
import { COLORS } from '../ui/colors.ts';
import { MODE_WORDS, placedQuantityOf } from './words.ts';

export interface Plot {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
}

type Charted = Pick<Answer, 'mode' | 'assayed'>;

/** From one step to another. */
export type Span = readonly [number, number];

/** More steps than this are a smear in one chart. */
export const PAGE_STEPS = 100;

export function pageStart(step: number): number {
  return Math.floor(Math.max(0, step - 1) / PAGE_STEPS) * PAGE_STEPS;
}

/** Steps without the quantity are left out, so that sparse readings are drawn. */
function seriesOf(name: string, values: Float64Array, [from, to]: Span, style: Partial<Series>): Series {
  const x: number[] = [];
  for (let step = Math.max(1, from); step <= to; step++) if (Number.isFinite(values[step - 1])) x.push(step);
  return {
    name,
    x,
    y: x.map((step) => values[step - 1]),
    kind: 2 * x.length < to - from ? 'points' : 'line',
    ...style,
  };
}

function stepAxis(domain: Span): Axis {
  return { name: 'Step', integer: true, domain };
}

export function bothSides(trace: Trace, { mode, assayed }: Charted, span: Span): Plot {
  const [left, right] = MODE_WORDS[mode].sides;
  const y = placedQuantityOf(trace.path, assayed);
  const series = [
    seriesOf(left, trace.left, span, { color: COLORS.parent }),
    seriesOf(right, trace.right, span, { color: COLORS.child, dashed: true }),
  ];
  return { title: y.name, x: stepAxis(span), y, series };
}

/** Always over the whole run, so that it shows where to look. */
export function gapOf(trace: Trace, { mode, assayed }: Charted): Plot {
  const [left, right] = MODE_WORDS[mode].sides;
  const { name, unit } = placedQuantityOf(trace.path, assayed);
  const span: Span = [0, trace.left.length];
  const gap = trace.right.map((value, i) => value - trace.left[i]);
  const series = [seriesOf('Gap', gap, span, { color: 'var(--private)' })];
  return { title: `${name}: ${right} − ${left}`, x: stepAxis(span), y: { name: 'Gap', unit }, series };
}
