import dagre from '@dagrejs/dagre';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import { type Graph, kindOf, type Point } from './graph.ts';

/** The room that layout leaves for a node. */
export const NODE_SIZE = { width: 164, height: 150 } as const;
const GAP = 44;
/** More columns than this would need a zoom at which the text is too small, so a long route wraps. */
const MOST_COLUMNS = 4;

export type Positions = ReadonlyMap<string, Point>;

/** The ids of the nodes at each distance from the sources, ordered so that few wires cross. */
function columnsOf({ nodes, wires }: Graph): string[][] {
  const ranked = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR' });
  // Dagre keeps ids as object keys, and a mistyped kind may be any text at all.
  const key = (id: string): string => `node ${id}`;
  for (const { id } of nodes) ranked.setNode(key(id), { ...NODE_SIZE });
  for (const wire of wires) {
    const [from, to] = [key(kindOf(wire.from)), key(kindOf(wire.to))];
    if (from !== to && ranked.hasNode(from) && ranked.hasNode(to)) ranked.setEdge(from, to, {});
  }
  dagre.layout(ranked);
  const placed = nodes
    .map(({ id }) => ({ id, x: ranked.node(key(id)).x, y: ranked.node(key(id)).y }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  return [...new Set(placed.map(({ x }) => x))].map((x) => placed.filter((node) => node.x === x).map(({ id }) => id));
}

/** Upstream first, in reading order. */
export function automaticLayout(graph: Graph): Positions {
  const columns = columnsOf(graph);
  const width = Math.ceil(columns.length / Math.ceil(columns.length / MOST_COLUMNS));
  const step = { x: NODE_SIZE.width + (width < MOST_COLUMNS ? 2 * GAP : GAP), y: NODE_SIZE.height + GAP };
  const positions = new Map<string, Point>();
  let top = 0;
  for (let first = 0; first < columns.length; first += width) {
    const band = columns.slice(first, first + width);
    const depth = Math.max(...band.map((ids) => ids.length));
    band.forEach((ids, column) => {
      const start = top + ((depth - ids.length) * step.y) / 2;
      for (const [row, id] of ids.entries()) positions.set(id, { x: column * step.x, y: start + row * step.y });
    });
    top += depth * step.y + GAP;
  }
  return positions;
}

/** `wanted`, or the first place below it that no node covers. */
export function freeSpot(taken: Iterable<Point>, wanted: Point): Point {
  const points = [...taken];
  const covers = (point: Point): boolean =>
    Math.abs(point.x - wanted.x) < NODE_SIZE.width && Math.abs(point.y - wanted.y) < NODE_SIZE.height;
  return points.some(covers) ? freeSpot(points, { x: wanted.x, y: wanted.y + NODE_SIZE.height + GAP }) : wanted;
}

/** The first free cell of a grid three nodes wide, for a node that is added without a pointer. */
export function nextSpot(positions: Positions): Point {
  const points = [...positions.values()];
  if (points.length === 0) return { x: 0, y: 0 };
  const [left, top] = [Math.min(...points.map(({ x }) => x)), Math.min(...points.map(({ y }) => y))];
  return [0, 1, 2]
    .map((column) => freeSpot(points, { x: left + column * (NODE_SIZE.width + 2 * GAP), y: top }))
    .reduce((best, spot) => (spot.y < best.y ? spot : best));
}

export function savedPosition(document: JsonObject, id: string): Point | undefined {
  const [x, y] = [valueAt(document, ['layout', id, 'x']), valueAt(document, ['layout', id, 'y'])];
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
}

/** The document's `layout`, with a free place for each node that it leaves out. */
export function positionsOf(document: JsonObject, graph: Graph): Positions {
  const positions = new Map<string, Point>();
  for (const { id } of graph.nodes) {
    const saved = savedPosition(document, id);
    if (saved) positions.set(id, saved);
  }
  if (positions.size === graph.nodes.length) return positions;
  for (const [id, point] of automaticLayout(graph)) {
    if (!positions.has(id)) positions.set(id, freeSpot(positions.values(), point));
  }
  return positions;
}
