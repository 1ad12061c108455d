// The small picture of a world's components and wires.
import { inWords } from '../../contract/words.ts';
import type { Box, Point, Size } from '../layout/boxes.ts';
import { layersOf, tidyBoxes } from '../layout/layered.ts';

export interface GraphShape {
  readonly nodes: readonly { readonly kind: string }[];
  readonly wires: readonly { readonly from: string; readonly to: string }[];
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Box & { readonly kind: string; readonly label: string })[];
  readonly wires: readonly {
    readonly key: string;
    readonly port: string;
    readonly path: string;
    readonly end: Point;
  }[];
}

const BOX_HEIGHT = 26;
const CHARACTER_WIDTH = 7;
const MARGIN = 4;
const INPUT_GAP = 8;
const LANE_GAP = 7;
const GAP = { x: 24, y: 10 };

function labelOf(kind: string): string {
  return inWords(kind).slice(0, 24);
}

function kindAt(port: string): string {
  return port.split('.')[0];
}

function bend(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** A wire that skips a layer runs in a lane of its own below the boxes. */
export function drawGraph({ nodes, wires }: GraphShape): Drawing {
  const links = wires.map(({ from, to }) => ({ from: kindAt(from), to: kindAt(to) }));
  const layers = layersOf(
    nodes.map(({ kind }) => kind),
    links,
  );
  const layerAt = (port: string): number => layers.findIndex((layer) => layer.includes(kindAt(port)));
  const widths = new Map(
    layers.flatMap((layer) => {
      const width = 18 + CHARACTER_WIDTH * Math.max(...layer.map((kind) => labelOf(kind).length));
      return layer.map((kind) => [kind, width]);
    }),
  );
  const sizeOf = (kind: string): Size => ({ width: widths.get(kind) ?? 0, height: BOX_HEIGHT });
  const boxes = [...tidyBoxes(layers, { sizeOf, gap: GAP, centred: true })].map(([kind, box]) => ({
    ...box,
    x: box.x + MARGIN,
    y: box.y + MARGIN,
    kind,
    label: labelOf(kind),
  }));
  const right = Math.max(MARGIN, ...boxes.map(({ x, width }) => x + width));
  const bottom = Math.max(MARGIN, ...boxes.map(({ y, height }) => y + height));

  const nearestFirst = wires
    .filter(({ from }) => layerAt(from) >= 0)
    .sort((one, other) => layerAt(other.from) - layerAt(one.from));
  const lanes = new Map<string, number>();
  const routes = wires.flatMap(({ from, to }) => {
    const [source, target] = [from, to].map((port) => boxes.find(({ kind }) => kind === kindAt(port)));
    if (!source || !target) return [];
    const inputs = [...new Set(nearestFirst.filter((wire) => kindAt(wire.to) === target.kind).map((wire) => wire.to))];
    const start = { x: source.x + source.width, y: source.y + BOX_HEIGHT / 2 };
    const end = { x: target.x, y: target.y + BOX_HEIGHT / 2 + INPUT_GAP * inputs.indexOf(to) };
    let path = bend(start, end);
    if (layerAt(to) !== layerAt(from) + 1) {
      const y = lanes.get(from) ?? bottom + LANE_GAP * (lanes.size + 1);
      lanes.set(from, y);
      const leaves = { x: end.x - GAP.x, y };
      path = `${bend(start, { x: start.x + GAP.x, y })}L${leaves.x} ${y}${bend(leaves, end)}`;
    }
    return [{ key: `${from} ${to}`, port: from.split('.')[1] ?? '', path: `M${start.x} ${start.y}${path}`, end }];
  });

  return {
    width: right + MARGIN,
    height: bottom + MARGIN + LANE_GAP * lanes.size,
    boxes,
    wires: [...new Map(routes.map((route) => [route.key, route])).values()],
  };
}
