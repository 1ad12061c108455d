// A fitted flowsheet shrinks, and its text does not. So the text grows in the sheet's own units, and less of it is written.
import type { Box } from '../layout/boxes.ts';
import type { Size as Room } from '../ui/use-size.ts';
import { BOTTLE, captionBox, isBottle, type LiveSheet, NAME_WIDTH, VESSEL } from './drawing.ts';
import { type Label, labelsOf } from './sheet-labels.ts';

export const TEXT_PX = 13;
export const PX_PER_REM = 16;
/** With larger text than this, the sheet has room only for the names, temperatures and volumes of its vessels. */
export const MOST_DETAILED = 1.45;
const MOST_GROWTH = 3;
const GROWTH_STEP = 0.05;
/** `tag` is the room for one above a vessel. */
const MARGIN = { x: 18, tag: 30, edge: 4 } as const;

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

/** The width of a row of a vessel's name. Where the lines have no labels, it may reach over the pipes on both sides. */
export function nameWidthOf({ gap }: LiveSheet, growth: number): number {
  return growth > MOST_DETAILED ? VESSEL.width + gap - 2 * MARGIN.x : NAME_WIDTH;
}

function frameOf(sheet: LiveSheet, labels: readonly Label[], growth: number): Box {
  const { x, y, width, height } = sheet.bounds;
  const side = Math.max(MARGIN.x, (nameWidthOf(sheet, growth) - VESSEL.width) / 2 + MARGIN.edge);
  // A bottle's name grows to the left, away from its line's label.
  const reach = growth > MOST_DETAILED ? 0 : (growth - 1) * (BOTTLE.width + MARGIN.x);
  const bottles = [...sheet.boxes].filter(([key]) => isBottle(key));
  const left = Math.min(x - side, ...bottles.map(([, box]) => box.x - MARGIN.x - reach));
  const top = Math.min(y + 6 - MARGIN.tag * growth - sheet.headroom * (growth - 1), ...labels.map((label) => label.y));
  const bottom = Math.max(y + height + overrun(growth), ...labels.map((label) => label.y + label.height));
  return { x: left, y: top, width: x + width + side - left, height: bottom + MARGIN.edge - top };
}

/** With the least growth that keeps the text's size on the screen, if the sheet is shrunk into a `room`. */
export function letteringOf(sheet: LiveSheet, room?: Room): Lettering {
  const plain = labelsOf(sheet);
  const shrinkage = ({ width, height }: Box): number =>
    room ? (room.rem / PX_PER_REM) * Math.max(width / room.width, height / room.height) : 1;
  let growth = 1;
  while (growth < MOST_GROWTH && growth < shrinkage(frameOf(sheet, plain, growth))) growth += GROWTH_STEP;
  const labels = growth > 1 && growth <= MOST_DETAILED ? labelsOf(sheet, growth) : plain;
  return { growth, labels, frame: frameOf(sheet, labels, growth) };
}
