import dagre from '@dagrejs/dagre';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import { type Graph, kindOf, type Point } from './graph.ts';

/** The room that layout leaves for a node. */
export const NODE_SIZE = { width: 164, height: 124 } as const;
const GAP = 36;

export type Positions = ReadonlyMap<string, Point>;

/** Upstream on the left. */
export function automaticLayout({ nodes, wires }: Graph): Positions {
  const ranks = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', ranksep: GAP, nodesep: GAP, edgesep: GAP });
  for (const { id } of nodes) ranks.setNode(id, { ...NODE_SIZE });
  for (const wire of wires) {
    const [from, to] = [kindOf(wire.from), kindOf(wire.to)];
    if (from !== to && ranks.hasNode(from) && ranks.hasNode(to)) ranks.setEdge(from, to, {});
  }
  dagre.layout(ranks);
  return new Map(
    nodes.map(({ id }) => {
      const { x, y } = ranks.node(id);
      return [id, { x: Math.round(x - NODE_SIZE.width / 2), y: Math.round(y - NODE_SIZE.height / 2) }];
    }),
  );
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
