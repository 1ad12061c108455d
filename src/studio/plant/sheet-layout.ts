// Where the vessels and bottles of a plant stand. Every screen that draws a flowsheet starts here.
import { type Json, valueAt } from '../../contract/json.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** By their keys in `layout`: `vessels.NAME` and `shelf.BOTTLE`. */
export type Boxes = ReadonlyMap<string, Box>;

export interface SheetLine {
  readonly name: string;
  /** As `shelf.water`, `reactor` or `still.distillate`. */
  readonly from: string;
  readonly to: string;
}

/** What a drawing needs of the compiler's `PlantGraph`. */
export interface SheetPlant {
  readonly vessels: readonly { readonly name: string }[];
  readonly bottles: readonly string[];
  readonly lines: readonly SheetLine[];
}

export interface Spacing {
  /** Of the thing with this key. */
  sizeOf(key: string): Size;
  /** The room for pipes and their names between columns, and between rows. */
  readonly gap: Point;
}

/** A longer train wraps, since its text would be too small to read. */
const MOST_COLUMNS = 6;

export function vesselKey(name: string): string {
  return `vessels.${name}`;
}

export function bottleKey(name: string): string {
  return `shelf.${name}`;
}

/** The key of the bottle or the vessel at which a line starts. */
export function sourceKey(from: string): string {
  return from.startsWith(bottleKey('')) ? from : vesselKey(from.split('.')[0]);
}

export function savedPoint(layout: Json | undefined, key: string): Point | undefined {
  const [x, y] = [valueAt(layout, [key, 'x']), valueAt(layout, [key, 'y'])];
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
}

/** The fewest lines to a vessel that nothing leaves. A loop that is fed twice is entered where this is largest. */
function linesToEnd(key: string, next: (key: string) => string[]): number {
  const reached = new Map([[key, 0]]);
  for (const [at, lines] of reached) {
    if (next(at).length === 0) return lines;
    for (const to of next(at)) if (!reached.has(to)) reached.set(to, lines + 1);
  }
  return 0;
}

/** Keys by their distance from the feeds. A line that closes a cycle does not count, so a recycle runs backward. */
export function columnsOf({ vessels, bottles, lines }: SheetPlant): string[][] {
  const keys = [...bottles.map(bottleKey), ...vessels.map(({ name }) => vesselKey(name))];
  const links = lines
    .map(({ from, to }) => ({ from: sourceKey(from), to: vesselKey(to) }))
    .filter(({ from, to }) => keys.includes(from) && keys.includes(to));
  const next = (key: string): string[] => links.filter(({ from }) => from === key).map(({ to }) => to);
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (key: string): void => {
    if (seen.has(key)) return;
    seen.add(key);
    next(key).forEach(visit);
    order.unshift(key);
  };
  const feeds = keys.filter((key) => !links.some(({ to }) => to === key));
  for (const key of [...feeds.sort((a, b) => linesToEnd(b, next) - linesToEnd(a, next)), ...keys]) visit(key);
  const depth = new Map(keys.map((key, index) => [key, Number(index >= bottles.length)]));
  const depthOf = (key: string): number => depth.get(key) ?? 0;
  for (const [index, key] of order.entries()) {
    for (const to of next(key)) if (order.indexOf(to) > index) depth.set(to, Math.max(depthOf(to), depthOf(key) + 1));
  }
  for (const key of bottles.map(bottleKey)) {
    if (next(key).length > 0) depth.set(key, Math.min(...next(key).map(depthOf)) - 1);
  }
  const rank = (key: string): number =>
    Number(keys.indexOf(key) < bottles.length) + 2 * Number(!links.some(({ from, to }) => from === key || to === key));
  return [...new Set(depth.values())]
    .sort((a, b) => a - b)
    .map((column) => keys.filter((key) => depthOf(key) === column).sort((a, b) => rank(a) - rank(b)));
}

/** Upstream first, in reading order. */
export function tidyBoxes(plant: SheetPlant, { sizeOf, gap }: Spacing): Boxes {
  const columns = columnsOf(plant);
  const across = Math.ceil(columns.length / Math.ceil(columns.length / MOST_COLUMNS));
  const boxes = new Map<string, Box>();
  let [x, top, bottom] = [0, 0, 0];
  for (const [index, keys] of columns.entries()) {
    if (index > 0 && index % across === 0) [x, top] = [0, bottom + gap.y];
    const width = Math.max(...keys.map((key) => sizeOf(key).width));
    let y = top;
    for (const key of keys) {
      const size = sizeOf(key);
      boxes.set(key, { x: x + width - size.width, y, ...size });
      y += size.height + Math.min(gap.y, size.height / 2);
    }
    [x, bottom] = [x + width + gap.x, Math.max(bottom, y)];
  }
  return boxes;
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** `wanted`, or the first place below it that is free. */
export function freeBox(taken: readonly Box[], wanted: Box, gap: number): Box {
  const cover = taken.find((box) => overlap(box, wanted));
  return cover ? freeBox(taken, { ...wanted, y: cover.y + cover.height + gap }, gap) : wanted;
}

/** The document's `layout`, with a free place for each vessel and bottle that it leaves out. */
export function boxesOf(plant: SheetPlant, layout: Json | undefined, spacing: Spacing): Boxes {
  const tidy = [...tidyBoxes(plant, spacing)];
  const boxes = new Map<string, Box>();
  for (const [key, box] of tidy) {
    const saved = savedPoint(layout, key);
    if (saved) boxes.set(key, { ...box, ...saved });
  }
  for (const [key, box] of tidy) {
    if (!boxes.has(key)) boxes.set(key, freeBox([...boxes.values()], box, spacing.gap.y / 2));
  }
  return boxes;
}
