import type { JsonObject } from '../../../contract/json.ts';
import { type Boxes, cornersOf, freeBox, type Point, withSaved } from '../../layout/boxes.ts';
import { columnsAcross, layersOf, tidyBoxes } from '../../layout/layered.ts';
import { type Graph, kindOf } from './graph.ts';

/** The room that layout leaves for a node. */
export const NODE_SIZE = { width: 164, height: 150 } as const;
const GAP = 44;
/** More columns than this would need a zoom at which the text is too small, so a long route wraps. */
const MOST_COLUMNS = 4;

export type Positions = ReadonlyMap<string, Point>;

function tidy({ nodes, wires }: Graph): Boxes {
  const links = wires.map(({ from, to }) => ({ from: kindOf(from), to: kindOf(to) }));
  const layers = layersOf(
    nodes.map(({ id }) => id),
    links,
  );
  const gap = { x: columnsAcross(layers.length, MOST_COLUMNS) < MOST_COLUMNS ? 2 * GAP : GAP, y: GAP };
  return tidyBoxes(layers, { sizeOf: () => NODE_SIZE, gap, mostColumns: MOST_COLUMNS, centred: true });
}

/** Upstream first, in reading order. */
export function automaticLayout(graph: Graph): Positions {
  return cornersOf(tidy(graph));
}

/** `wanted`, or the first place below it that no node covers. */
export function freeSpot(taken: Iterable<Point>, wanted: Point): Point {
  const boxes = [...taken].map((point) => ({ ...point, ...NODE_SIZE }));
  const { x, y } = freeBox(boxes, { ...wanted, ...NODE_SIZE }, GAP);
  return { x, y };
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

/** The document's `layout`, with a free place for each node that it leaves out. */
export function positionsOf(document: JsonObject, graph: Graph): Positions {
  return cornersOf(withSaved(tidy(graph), document.layout, GAP));
}
