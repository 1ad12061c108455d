// The courses of a plant's lines: at right angles, out of a box's right side and into another's left, behind none.
import { type Box, type Boxes, overlap, type Point } from '../layout/boxes.ts';
import { type SheetLine, sourceKey, vesselKey } from './sheet-layout.ts';

export interface Pipe extends SheetLine {
  /** Its corners, from the source to the tip of its arrow, which points right. */
  readonly points: readonly Point[];
  /** SVG, with rounded corners. */
  readonly path: string;
  /** Where its name stands on its longest level stretch, and the width that is free of boxes there. */
  readonly label: Point & { readonly width: number };
}

/** How far below the top of its box a line starts, by its `from`, and the first line into a vessel ends. */
export interface Nozzles {
  outlet(from: string, box: Box): number;
  inlet(box: Box): number;
}

const CLEARANCE = 22;
const PITCH = 12;
const INLET_PITCH = 28;
const RADIUS = 9;
const LABEL = { width: 240, height: 24 } as const;
/** What a course pays, in units of length, for each box that it passes behind and each pipe that it runs along or crosses. */
const PENALTY = { box: 10_000, along: 1000, across: 150 };

/** Each straight stretch, as a box as thick as the room that it needs. */
export function stretchesOf(points: readonly Point[]): Box[] {
  return points.slice(1).map((end, index) => {
    const start = points[index];
    const [width, height] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
    const [x, y] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
    return height === 0 ? { x, y: y - 4, width, height: 8 } : { x: x - 4, y, width: 8, height };
  });
}

function isLevel({ width, height }: Box): boolean {
  return width > height;
}

function penaltyOf(points: readonly Point[], boxes: readonly Box[], laid: readonly Box[]): number {
  let penalty = 0;
  for (const stretch of stretchesOf(points)) {
    for (const box of boxes) if (overlap(box, stretch)) penalty += PENALTY.box;
    for (const pipe of laid) {
      if (overlap(pipe, stretch)) penalty += isLevel(pipe) === isLevel(stretch) ? PENALTY.along : PENALTY.across;
    }
  }
  return penalty;
}

function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, { x, y }, i) => sum + Math.abs(x - points[i].x) + Math.abs(y - points[i].y), 0);
}

function directCourses(from: Point, to: Point): Point[][] {
  if (to.x <= from.x) return [];
  if (from.y === to.y) return [[from, to]];
  const turns = [0, 1, 2].flatMap((lane) => [from.x + CLEARANCE + lane * PITCH, to.x - CLEARANCE - lane * PITCH]);
  return [...turns, (from.x + to.x) / 2]
    .filter((x) => x > from.x && x < to.x)
    .map((x) => [from, { x, y: from.y }, { x, y: to.y }, to]);
}

/** Those along a lane below a box, or above it and any tag on it, shortest first. */
function detours(from: Point, to: Point, boxes: readonly Box[]): Point[][] {
  const courses = [0, 1, 2].flatMap((lane) => {
    const room = CLEARANCE + lane * PITCH;
    const [out, back] = [from.x + room, to.x - room];
    const levels = new Set(
      boxes.flatMap(({ y, height }) => [y + height + room + lane * PITCH, y - room - (lane + 1) * PITCH]),
    );
    return [...levels].map((y) => [
      from,
      { x: out, y: from.y },
      { x: out, y },
      { x: back, y },
      { x: back, y: to.y },
      to,
    ]);
  });
  return courses.sort((one, other) => lengthOf(one) - lengthOf(other));
}

function courseOf(from: Point, to: Point, boxes: readonly Box[], laid: readonly Box[]): readonly Point[] {
  const [left, right] = [Math.min(from.x, to.x) - 3 * CLEARANCE, Math.max(from.x, to.x) + 3 * CLEARANCE];
  const isNear = ({ x, width }: Box): boolean => x < right && x + width > left;
  const [near, pipes] = [boxes.filter(isNear), laid.filter(isNear)];
  let best = { points: [from, to], cost: Infinity };
  for (const courses of [() => directCourses(from, to), () => detours(from, to, near)]) {
    for (const points of courses()) {
      const length = lengthOf(points);
      if (length >= best.cost) break;
      const penalty = penaltyOf(points, near, pipes);
      if (penalty === 0) return points;
      if (length + penalty < best.cost) best = { points, cost: length + penalty };
    }
  }
  return best.points;
}

export function roundedPath(points: readonly Point[]): string {
  const toward = (corner: Point, other: Point): string => {
    const share = Math.min(0.5, RADIUS / (lengthOf([corner, other]) || 1));
    return `${corner.x + share * (other.x - corner.x)},${corner.y + share * (other.y - corner.y)}`;
  };
  const steps = points.map((point, index) => {
    const [before, after, here] = [points[index - 1], points[index + 1], `${point.x},${point.y}`];
    if (!before) return `M${here}`;
    return after ? `L${toward(point, before)} Q${here} ${toward(point, after)}` : `L${here}`;
  });
  return steps.join(' ');
}

function labelOf(points: readonly Point[], boxes: readonly Box[]): Pipe['label'] {
  const level = stretchesOf(points).filter((_, index) => index % 2 === 0);
  const { x, y, width, height } = level.reduce((best, stretch) => (stretch.width >= best.width ? stretch : best));
  const middle = x + width / 2;
  const beside = boxes.filter((box) => box.y < y && box.y + box.height > y - LABEL.height);
  const left = Math.max(...beside.map((box) => box.x + box.width).filter((edge) => edge <= middle));
  const right = Math.min(...beside.map((box) => box.x).filter((edge) => edge >= middle));
  const free = Math.min(LABEL.width, Math.max(width, 4 * CLEARANCE + 2 * PITCH), right - left);
  return { x: Math.min(Math.max(middle, left + free / 2), right - free / 2), y: y + height / 2, width: free };
}

/** Lines from one source share their start, and each has an inlet of its own. One with an end missing is left out. */
export function pipesOf(lines: readonly SheetLine[], boxes: Boxes, nozzles: Nozzles): Pipe[] {
  const runs = lines.flatMap((line) => {
    const [source, target] = [boxes.get(sourceKey(line.from)), boxes.get(vesselKey(line.to))];
    if (!source || !target) return [];
    const start = { x: source.x + source.width, y: source.y + nozzles.outlet(line.from, source) };
    return [{ line, start, source, target, backward: start.x >= target.x }];
  });
  // A recycle from above its vessel's other outlets returns overhead to the top inlet, and any other to the lowest.
  const sideOf = ({ backward, source, start }: (typeof runs)[number]): number => {
    if (!backward) return 0;
    return runs.some((other) => other.source === source && !other.backward && other.start.y > start.y) ? -1 : 1;
  };
  const ordered = runs.toSorted((a, b) => sideOf(a) - sideOf(b) || a.start.y - b.start.y);
  const obstacles = [...boxes.values()];
  const laid: { readonly from: string; readonly stretches: readonly Box[] }[] = [];
  return ordered.map((run) => {
    const { line, start, target } = run;
    const joining = ordered.filter((other) => other.target === target);
    const first = nozzles.inlet(target);
    const pitch = Math.min(INLET_PITCH, (target.height - first) / joining.length);
    const end = { x: target.x, y: target.y + first + pitch * joining.indexOf(run) };
    const others = laid.flatMap(({ from, stretches }) => (from === line.from ? stretches.slice(2) : stretches));
    const points = courseOf(start, end, obstacles, others);
    laid.push({ from: line.from, stretches: stretchesOf(points) });
    return { ...line, points, path: roundedPath(points), label: labelOf(points, obstacles) };
  });
}
