export interface GraphShape {
  readonly nodes: readonly { readonly kind: string }[];
  readonly wires: readonly { readonly from: string; readonly to: string }[];
}

export interface Box {
  readonly kind: string;
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly wires: readonly {
    readonly key: string;
    readonly port: string;
    readonly path: string;
    readonly end: Point;
  }[];
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export type Flow = 'right' | 'down';

const BOX_HEIGHT = 26;
const CHARACTER_WIDTH = 7;
const MARGIN = 4;
const INPUT_GAP = 8;
const LANE_GAP = 7;
const GAPS = { right: { along: 24, across: 10 }, down: { along: 18, across: 12 } };

function labelOf(kind: string): string {
  return (kind.charAt(0).toUpperCase() + kind.slice(1)).replaceAll('_', ' ').slice(0, 24);
}

function kindAt(port: string): string {
  return port.split('.')[0];
}

/** Kinds in ranks, each after all that feed it. The passes are bounded, so a cycle ends too. */
function ranksOf(kinds: readonly string[], wires: GraphShape['wires']): string[][] {
  const depth = new Map(kinds.map((kind) => [kind, 0]));
  for (const _pass of kinds) {
    for (const { from, to } of wires)
      depth.set(kindAt(to), Math.max(depth.get(kindAt(to)) ?? 0, (depth.get(kindAt(from)) ?? 0) + 1));
  }
  return [...new Set(depth.values())]
    .sort((a, b) => a - b)
    .map((rank) => kinds.filter((kind) => depth.get(kind) === rank));
}

/** A layered drawing. A wire that skips a rank runs in a lane of its own beside the boxes. */
export function drawGraph(graph: GraphShape, flow: Flow): Drawing {
  const kinds = [...new Set(graph.nodes.map(({ kind }) => kind))];
  const wires = graph.wires.filter(({ from, to }) => kinds.includes(kindAt(from)) && kinds.includes(kindAt(to)));
  const ranks = ranksOf(kinds, wires);
  const gap = GAPS[flow];
  const point = (along: number, across: number): Point =>
    flow === 'right' ? { x: along, y: across } : { x: across, y: along };
  const at = (along: number, across: number): string => Object.values(point(along, across)).join(' ');

  const cells = ranks.map((rank) => {
    const width = 18 + CHARACTER_WIDTH * Math.max(...rank.map((kind) => labelOf(kind).length));
    const [length, breadth] = flow === 'right' ? [width, BOX_HEIGHT] : [BOX_HEIGHT, width];
    return { width, length, breadth, span: rank.length * (breadth + gap.across) - gap.across };
  });
  const span = Math.max(0, ...cells.map((cell) => cell.span));
  let along = MARGIN;
  const placed = new Map(
    ranks.flatMap((rank, index) => {
      const cell = cells[index];
      const start = along;
      along += cell.length + gap.along;
      return rank.map(
        (kind, row) =>
          [
            kind,
            {
              ...cell,
              rank: index,
              along: start,
              across: MARGIN + (span - cell.span) / 2 + row * (cell.breadth + gap.across),
            },
          ] as const,
      );
    }),
  );

  const rankAt = (port: string): number => placed.get(kindAt(port))?.rank ?? 0;
  const nearestFirst = wires.toSorted((one, other) => rankAt(other.from) - rankAt(one.from));
  const lanes = new Map<string, number>();
  const routes = wires.flatMap(({ from, to }) => {
    const [source, target] = [placed.get(kindAt(from)), placed.get(kindAt(to))];
    if (!source || !target) return [];
    const [a, b] = [source.along + source.length, source.across + source.breadth / 2];
    const inputs = [...new Set(nearestFirst.filter((wire) => kindAt(wire.to) === kindAt(to)).map((wire) => wire.to))];
    const [c, d] = [target.along, target.across + target.breadth / 2 + INPUT_GAP * inputs.indexOf(to)];
    const half = gap.along / 2;
    const bend = (from: number, side: number, to: number, other: number): string =>
      `C${at((from + to) / 2, side)} ${at((from + to) / 2, other)} ${at(to, other)}`;
    let path = bend(a, b, c, d);
    if (target.rank !== source.rank + 1) {
      const lane = lanes.get(from) ?? MARGIN + span + LANE_GAP * (lanes.size + 1);
      lanes.set(from, lane);
      path = `${bend(a, b, a + 2 * half, lane)}L${at(c - 2 * half, lane)}${bend(c - 2 * half, lane, c, d)}`;
    }
    return [{ key: `${from} ${to}`, port: from.split('.')[1] ?? '', path: `M${at(a, b)}${path}`, end: point(c, d) }];
  });

  const corner = point(Math.max(MARGIN, along - gap.along) + MARGIN, span + 2 * MARGIN + LANE_GAP * lanes.size);
  return {
    width: corner.x,
    height: corner.y,
    boxes: [...placed].map(([kind, cell]) => ({
      kind,
      label: labelOf(kind),
      ...point(cell.along, cell.across),
      width: cell.width,
      height: BOX_HEIGHT,
    })),
    wires: [...new Map(routes.map((route) => [route.key, route])).values()],
  };
}
