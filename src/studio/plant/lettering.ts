// A fitted flowsheet shrinks, and its text does not. So the text grows in the sheet's own units, and less of it is written.
import type { Box } from '../layout/boxes.ts';
import type { Size as Room } from '../ui/use-size.ts';
import { captionBox } from './drawing.ts';
import type { Sheet } from './sheet.ts';
import { type Label, labelsOf } from './sheet-labels.ts';

export const TEXT_PX = 13;
export const PX_PER_REM = 16;
/** With larger text than this, the sheet has room only for the names of its vessels. */
export const MOST_DETAILED = 1.45;
const MOST_GROWTH = 3;
const GROWTH_STEP = 0.05;
/** `tag` is the room for one above a vessel. */
const MARGIN = { x: 18, tag: 30, bottom: 4 } as const;

interface Lettering {
  /** How many times larger the text is drawn. */
  readonly growth: number;
  readonly labels: readonly Label[];
  /** It holds the sheet with all its text. */
  readonly frame: Box;
}

/** How far grown captions reach below a vessel's box. */
export function overrun(growth: number): number {
  return growth > MOST_DETAILED ? 0 : captionBox(growth).height - captionBox(1).height;
}

function frameOf({ x, y, width, height }: Box, labels: readonly Label[], growth: number): Box {
  const top = Math.min(y + 6 - MARGIN.tag * growth, ...labels.map((label) => label.y));
  const bottom = Math.max(y + height + overrun(growth), ...labels.map((label) => label.y + label.height));
  return { x: x - MARGIN.x, y: top, width: width + 2 * MARGIN.x, height: bottom + MARGIN.bottom - top };
}

/** With the least growth that keeps the text's size on the screen, if the sheet is shrunk into a `room`. */
export function letteringOf(sheet: Sheet, room?: Room): Lettering {
  const plain = labelsOf(sheet);
  const shrinkage = ({ width, height }: Box): number =>
    room ? (room.rem / PX_PER_REM) * Math.max(width / room.width, height / room.height) : 1;
  let growth = 1;
  while (growth < MOST_GROWTH && growth < shrinkage(frameOf(sheet.bounds, plain, growth))) growth += GROWTH_STEP;
  const labels = growth > 1 && growth <= MOST_DETAILED ? labelsOf(sheet, growth) : plain;
  return { growth, labels, frame: frameOf(sheet.bounds, labels, growth) };
}
