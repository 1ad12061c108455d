import type { ReadingSeries } from '../../worker/bench.ts';
import type { Axis } from '../charts/series.ts';
import { channelLabel } from './action-words.ts';

/** Readings that can share an axis. */
export interface ReadingGroup {
  readonly title: string;
  readonly y: Axis;
  readonly series: readonly ReadingSeries[];
}

const QUANTITIES: Readonly<Record<string, string>> = { 'mol/L': 'Concentration' };

/** The usual scale, and further where a reading lies off it. */
export function scaleOver(usual: readonly [number, number], values: readonly number[]): [number, number] {
  return [Math.floor(Math.min(usual[0], ...values)), Math.ceil(Math.max(usual[1], ...values))];
}

function groupOf(series: readonly ReadingSeries[]): ReadingGroup {
  const [{ name, unit }] = series;
  const quantity = QUANTITIES[unit ?? ''] ?? channelLabel({ name, unit: unit ?? '' });
  const domain = name === 'pH' ? scaleOver([0, 14], series[0].values) : undefined;
  // A lone series has no legend, so the title names it.
  const label = series.length === 1 ? channelLabel({ name, unit: unit ?? '' }) : quantity;
  const title = `${label}, as measured`;
  return { title, y: { name: quantity, unit: unit ?? '', domain }, series };
}

/** One group for each unit, the most often read first, and then the task's other metrics. */
export function readingGroups(readings: readonly ReadingSeries[]): ReadingGroup[] {
  const keyOf = ({ name, unit }: ReadingSeries): string => unit || name;
  const quantities = readings.filter(({ unit }) => unit !== null);
  const shares = readings.filter(({ unit }) => unit === null);
  const groups = [...new Set(quantities.map(keyOf))].map((key) => quantities.filter((one) => keyOf(one) === key));
  const domain = scaleOver(
    [0, 1],
    shares.flatMap(({ values }) => values),
  );
  return [
    ...groups.sort((a, b) => b[0].values.length - a[0].values.length).map(groupOf),
    { title: 'Measured metrics', y: { name: 'Reading', domain }, series: shares },
  ];
}
