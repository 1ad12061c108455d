// The sizes of a plant's things on the canvas. A component's position is measured from the corner of its vessel.
import type { JsonObject } from '../../../../contract/json.ts';
import { type Box, type Boxes, cornersOf, freeBox, type Point, type Size, savedPoint } from '../../../layout/boxes.ts';
import { bottleKey, boxesOf, vesselKey } from '../../../plant/sheet-layout.ts';
import { type Pipe, pipesOf } from '../../../plant/sheet-pipes.ts';
import type { GraphNode } from '../graph.ts';
import { automaticLayout, NODE_SIZE, type Positions } from '../layout.ts';
import { idIn, type Plant, type Vessel } from './plant.ts';

/** As in plant.css. */
const VESSEL = { head: 48, side: 32, foot: 18, outlet: 30, empty: 64 } as const;
const COMPONENT = { frame: 34, port: 26, gap: 32 } as const;
const BOTTLE: Size = { width: 164, height: VESSEL.head };
const FIRST: Point = { x: VESSEL.side, y: VESSEL.head + 16 };
export const GAP: Point = { x: 112, y: 96 };
export const EMPTY_VESSEL: Size = { width: NODE_SIZE.width + 2 * VESSEL.side, height: FIRST.y + VESSEL.empty };

function componentBox({ card }: GraphNode, point: Point): Box {
  const rows = Math.max(1, card?.inputs.length ?? 0);
  return { ...point, width: NODE_SIZE.width, height: COMPONENT.frame + rows * COMPONENT.port };
}

/** A component stays below its vessel's name, and the vessel grows to hold it. */
export function keptInside({ x, y }: Point): Point {
  return { x: Math.max(x, FIRST.x), y: Math.max(y, FIRST.y) };
}

/** Those without a saved place are stacked, upstream first. */
function componentPositions(vessel: Vessel, document: JsonObject): [string, Point][] {
  const order = [...automaticLayout(vessel.graph).keys()];
  const nodes = vessel.graph.nodes.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const boxes = new Map<string, Box>();
  for (const node of nodes) {
    const saved = savedPoint(document.layout, idIn(vessel, node.id));
    if (saved) boxes.set(node.id, componentBox(node, keptInside(saved)));
  }
  for (const node of nodes.filter(({ id }) => !boxes.has(id))) {
    boxes.set(node.id, freeBox([...boxes.values()], componentBox(node, FIRST), COMPONENT.gap));
  }
  return [...boxes].map(([id, { x, y }]) => [idIn(vessel, id), { x, y }]);
}

function vesselSize(vessel: Vessel, positions: Positions): Size {
  const boxes = vessel.graph.nodes.map((node) => componentBox(node, positions.get(idIn(vessel, node.id)) ?? FIRST));
  const bottom = Math.max(EMPTY_VESSEL.height - VESSEL.foot, ...boxes.map(({ y, height }) => y + height + 8));
  return {
    width: Math.max(EMPTY_VESSEL.width, ...boxes.map(({ x, width }) => x + width + VESSEL.side)),
    height: bottom + vessel.outlets.length * VESSEL.outlet + VESSEL.foot,
  };
}

function sizesOf({ vessels, bottles }: Plant, positions: Positions): Map<string, Size> {
  return new Map([
    ...bottles.map((name) => [bottleKey(name), BOTTLE] as const),
    ...vessels.map((vessel) => [vesselKey(vessel.name), vesselSize(vessel, positions)] as const),
  ]);
}

export function plantPositions(document: JsonObject, plant: Plant): Positions {
  const inner = new Map(plant.vessels.flatMap((vessel) => componentPositions(vessel, document)));
  const sizes = sizesOf(plant, inner);
  const boxes = boxesOf(plant, document.layout, { sizeOf: (key) => sizes.get(key) ?? BOTTLE, gap: GAP });
  return new Map([...cornersOf(boxes), ...inner]);
}

export function boxesAt(plant: Plant, positions: Positions): Boxes {
  return new Map(
    [...sizesOf(plant, positions)].map(([key, size]) => [key, { ...(positions.get(key) ?? FIRST), ...size }]),
  );
}

/** The batch leaves beside the vessel's name, and the outlets are listed at its foot. */
export function pipesAt({ vessels, lines }: Plant, boxes: Boxes): Pipe[] {
  const rowsUp = new Map(
    vessels.flatMap(({ name, outlets }) =>
      outlets.map((outlet, i) => [`${name}.${outlet.name}`, outlets.length - i - 0.5]),
    ),
  );
  return pipesOf(lines, boxes, {
    inlet: () => VESSEL.head / 2,
    outlet: (from, { height }) => {
      const rows = rowsUp.get(from);
      return rows ? height - VESSEL.foot - rows * VESSEL.outlet : VESSEL.head / 2;
    },
  });
}
