import type { Json } from '../../contract/json.ts';
import type { Box, Boxes } from '../layout/boxes.ts';
import type { Spacing } from '../layout/layered.ts';
import { boxesOf, type SheetPlant } from './sheet-layout.ts';
import { type Nozzles, type Pipe, pipesOf } from './sheet-pipes.ts';

export interface Sheet {
  readonly boxes: Boxes;
  readonly pipes: readonly Pipe[];
  /** Just holds every box and pipe. */
  readonly bounds: Box;
}

/** A plant's flowsheet, at the sizes of the screen that draws it. With no `layout` it is tidy. */
export function sheetOf(plant: SheetPlant, layout: Json | undefined, style: Spacing & Nozzles): Sheet {
  const boxes = boxesOf(plant, layout, style);
  const pipes = pipesOf(plant.lines, boxes, style);
  const corners = [...boxes.values()].flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y: y + height },
  ]);
  const points = [...corners, ...pipes.flatMap((pipe) => pipe.points)];
  if (points.length === 0) return { boxes, pipes, bounds: { x: 0, y: 0, width: 0, height: 0 } };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { boxes, pipes, bounds: { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y } };
}
