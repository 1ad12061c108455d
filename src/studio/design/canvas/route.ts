import { getBezierPath, getSmoothStepPath, Position, type Rect } from '@xyflow/react';
import type { Point } from '../../layout/boxes.ts';

export interface Route {
  readonly path: string;
  /** Where its badge goes. */
  readonly middle: Point;
}

const CLEARANCE = 16;
const SAMPLES = 24;

/** A point on the plain curve from an output to an input. */
function along(from: Point, to: Point, t: number): Point {
  const across = 1.5 * t - 1.5 * t * t + t * t * t;
  const down = 3 * t * t - 2 * t * t * t;
  return { x: from.x + across * (to.x - from.x), y: from.y + down * (to.y - from.y) };
}

function holds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x > x && point.x < x + width && point.y > y - 4 && point.y < y + height + 4;
}

function curve(from: Point, to: Point): string {
  const x = (from.x + to.x) / 2;
  return `C${x},${from.y} ${x},${to.y} ${to.x},${to.y}`;
}

/** Passes above or below the nodes in the way, whichever is shorter. */
function detour(from: Point, to: Point, inTheWay: readonly Rect[]): Route {
  const above = Math.min(...inTheWay.map(({ y }) => y)) - CLEARANCE;
  const below = Math.max(...inTheWay.map(({ y, height }) => y + height)) + CLEARANCE;
  const climb = (y: number): number => Math.abs(y - from.y) + Math.abs(y - to.y);
  const y = climb(above) < climb(below) ? above : below;
  const enter = { x: Math.max(from.x, Math.min(...inTheWay.map(({ x }) => x))), y };
  const leave = { x: Math.min(to.x, Math.max(...inTheWay.map(({ x, width }) => x + width))), y };
  return {
    path: `M${from.x},${from.y} ${curve(from, enter)} L${leave.x},${y} ${curve(leave, to)}`,
    middle: { x: (enter.x + leave.x) / 2, y },
  };
}

/** The height at which a wire that runs backward can cross, as near to halfway as the nodes allow. */
function freeLane(from: Point, to: Point, nodes: readonly Rect[]): number {
  const between = nodes.filter(({ x, width }) => x < from.x && x + width > to.x);
  const halfway = (from.y + to.y) / 2;
  return [halfway, ...between.flatMap(({ y, height }) => [y - CLEARANCE, y + height + CLEARANCE])]
    .filter((lane) => between.every(({ y, height }) => lane <= y - CLEARANCE || lane >= y + height + CLEARANCE))
    .reduce((best, lane) => (Math.abs(lane - halfway) < Math.abs(best - halfway) ? lane : best));
}

/** The course of a wire, which must not hide behind a node: it would look like a wire into it. */
export function routeOf(from: Point, to: Point, nodes: readonly Rect[]): Route {
  const ends = {
    sourceX: from.x,
    sourceY: from.y,
    sourcePosition: Position.Right,
    targetX: to.x,
    targetY: to.y,
    targetPosition: Position.Left,
  };
  const backward = to.x < from.x;
  const samples = Array.from({ length: SAMPLES }, (_, i) => along(from, to, i / SAMPLES));
  const inTheWay = nodes.filter((rect) => samples.some((point) => holds(rect, point)));
  if (!backward && inTheWay.length > 0) return detour(from, to, inTheWay);
  const [path, x, y] = backward
    ? getSmoothStepPath({ ...ends, borderRadius: CLEARANCE, offset: CLEARANCE, centerY: freeLane(from, to, nodes) })
    : getBezierPath(ends);
  return { path, middle: { x, y } };
}
