// The layout of every graph in the studio: components on the canvas, plants, and the small pictures of both.
import type { Box, Boxes, Point, Size } from './boxes.ts';

export interface Link {
  readonly from: string;
  readonly to: string;
}

export interface Spacing {
  /** Of the thing with this key. */
  sizeOf(key: string): Size;
  /** The room for links and their names between columns, and between rows. */
  readonly gap: Point;
}

interface Arrangement extends Spacing {
  /** Further columns wrap. */
  readonly mostColumns?: number;
  /** A short column stands beside the middle of a long one, and not beside its top. */
  readonly centred?: boolean;
}

type Neighbours = (key: string) => readonly string[];

function neighbours(links: readonly Link[], end: keyof Link, other: keyof Link): Neighbours {
  const byKey = new Map<string, string[]>();
  for (const link of links) byKey.set(link[end], [...(byKey.get(link[end]) ?? []), link[other]]);
  return (key) => byKey.get(key) ?? [];
}

/** The fewest links to a node that nothing leaves. */
function linksToEnd(key: string, next: Neighbours): number {
  const reached = new Map([[key, 0]]);
  for (const [at, links] of reached) {
    if (next(at).length === 0) return links;
    for (const to of next(at)) if (!reached.has(to)) reached.set(to, links + 1);
  }
  return 0;
}

/** Each key before all that it feeds, but for the links that close cycles. A cycle is entered from its furthest feed. */
function upstreamFirst(keys: readonly string[], feeds: readonly string[], next: Neighbours): string[] {
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (key: string): void => {
    if (seen.has(key)) return;
    seen.add(key);
    next(key).forEach(visit);
    order.unshift(key);
  };
  [...feeds.toSorted((a, b) => linksToEnd(b, next) - linksToEnd(a, next)), ...keys].forEach(visit);
  return order;
}

/** So that few links cross, a node is level with those that feed it. Feeds come next, and loose nodes last. */
function inRows(layers: readonly string[][], next: Neighbours, previous: Neighbours): string[][] {
  const rows = new Map<string, number>();
  const count = layers.flat().length;
  const wanted = (key: string): number => {
    const fed = previous(key).flatMap((from) => rows.get(from) ?? []);
    if (fed.length === 0) return count + Number(next(key).length === 0);
    return fed.reduce((total, row) => total + row) / fed.length;
  };
  return layers.map((layer) => {
    const sorted = layer.toSorted((a, b) => wanted(a) - wanted(b));
    for (const [row, key] of sorted.entries()) rows.set(key, row);
    return sorted;
  });
}

/**
 * Keys by their distance from the feeds, none before its `earliest` layer. A feed stands just before the first node that
 * it feeds. A link that closes a cycle runs backward, and one with an end missing does not count.
 */
export function layersOf(
  keys: readonly string[],
  links: readonly Link[],
  earliest: (key: string) => number = () => 0,
): string[][] {
  const depths = new Map(keys.map((key) => [key, earliest(key)]));
  const depthOf = (key: string): number => depths.get(key) ?? 0;
  const whole = links.filter(({ from, to }) => from !== to && depths.has(from) && depths.has(to));
  const [next, previous] = [neighbours(whole, 'from', 'to'), neighbours(whole, 'to', 'from')];
  const feeds = keys.filter((key) => previous(key).length === 0 && next(key).length > 0);
  const passed = new Set<string>();
  for (const key of upstreamFirst(keys, feeds, next)) {
    passed.add(key);
    for (const to of next(key)) if (!passed.has(to)) depths.set(to, Math.max(depthOf(to), depthOf(key) + 1));
  }
  for (const key of feeds) depths.set(key, Math.min(...next(key).map(depthOf)) - 1);
  const layers = [...new Set(depths.values())]
    .sort((a, b) => a - b)
    .map((depth) => [...depths.keys()].filter((key) => depthOf(key) === depth));
  return inRows(layers, next, previous);
}

/** How many columns stand side by side, when they wrap into bands of about one length. */
export function columnsAcross(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most));
}

/** A column for each layer, in reading order, from the origin. */
export function tidyBoxes(layers: readonly (readonly string[])[], arrangement: Arrangement): Boxes {
  const { sizeOf, gap, mostColumns = layers.length, centred } = arrangement;
  const pitchOf = (key: string): number => sizeOf(key).height + Math.min(gap.y, sizeOf(key).height / 2);
  const heightOf = (keys: readonly string[]): number => keys.reduce((total, key) => total + pitchOf(key), 0);
  const across = columnsAcross(layers.length, mostColumns);
  const boxes = new Map<string, Box>();
  for (let [first, top] = [0, 0]; first < layers.length; first += across) {
    const band = layers.slice(first, first + across);
    const height = Math.max(...band.map(heightOf));
    let left = 0;
    for (const keys of band) {
      const right = left + Math.max(...keys.map((key) => sizeOf(key).width));
      let y = top + (centred ? (height - heightOf(keys)) / 2 : 0);
      for (const key of keys) {
        boxes.set(key, { x: right - sizeOf(key).width, y, ...sizeOf(key) });
        y += pitchOf(key);
      }
      left = right + gap.x;
    }
    top += height + gap.y;
  }
  return boxes;
}
