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

export type Boxes = ReadonlyMap<string, Box>;

export function savedPoint(layout: Json | undefined, key: string): Point | undefined {
  const [x, y] = [valueAt(layout, [key, 'x']), valueAt(layout, [key, 'y'])];
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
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

/** Each box where a document's `layout` has it. One that it leaves out is at its tidy place, or the first free one below. */
export function withSaved(tidy: Boxes, layout: Json | undefined, gap: number): Boxes {
  const boxes = new Map<string, Box>();
  for (const [key, box] of tidy) {
    const saved = savedPoint(layout, key);
    if (saved) boxes.set(key, { ...box, ...saved });
  }
  for (const [key, box] of tidy) {
    if (!boxes.has(key)) boxes.set(key, freeBox([...boxes.values()], box, gap));
  }
  return boxes;
}

export function cornersOf(boxes: Boxes): Map<string, Point> {
  return new Map([...boxes].map(([key, { x, y }]) => [key, { x, y }]));
}
