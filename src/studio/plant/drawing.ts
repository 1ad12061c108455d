// The sizes of the live flowsheet, and where things lie inside a vessel's box.
import type { Json, JsonObject } from '../../contract/json.ts';
import { clip01 } from '../../contract/score.ts';
import type { PlantCard } from '../../contract/task.ts';
import type { VesselTruth } from '../../worker/plant.ts';
import { type Box, freeBox, type Size, savedPoint } from '../layout/boxes.ts';
import type { WidthOf } from './names.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { bottleKey, vesselKey } from './sheet-layout.ts';

export const VESSEL = { width: 112, height: 160 } as const;
export const BOTTLE = { width: 56, height: 56 } as const;
/** The room above a vessel, in which it may be flagged. */
export const TAG = { overhang: 14, height: 22 } as const;
export const TANK = { left: 7, right: 105, top: 20, full: 28, bottom: 104, radius: 18 } as const;
export const INLET_Y = 38;
/** From one row of text to the next. */
export const PITCH = 15;
const CAPTIONS = { top: 110, overhang: 10, foot: 5 } as const;
export const CAPTION_ROWS = 3;

const BOTTLE_OUTLET_Y = INLET_Y;
const BATCH_OUTLET_Y = 86;
/** Light streams leave high. */
const OUTLET_Y = new Map(
  Object.entries({ vapour: 26, distillate: 38, organic: 38, filtrate: 62, heel: 74, aqueous: 74 }),
);
const GAP = { x: 80, widest: 128, y: 24 } as const;
const CANVAS_COLUMN = 340;
/** A row of a vessel's name. A wider one would run into the labels of its lines. */
export const NAME_WIDTH = VESSEL.width + 8;
const MOST_CRYSTALS = 14;
/** Less than this is not drawn, in litres or moles. */
export const VISIBLE = 5e-7;

/** What a plant's names need. */
export interface NameRoom {
  /** Between columns, for the names of lines. */
  readonly gap: number;
  /** Above every box, for a second row of a vessel's name. */
  readonly headroom: number;
}

export interface LiveSheet extends Sheet, NameRoom {}

const SHORT_NAMES: NameRoom = { gap: GAP.x, headroom: 0 };

export function nameRoomOf({ vessels, lines }: PlantCard, lineWidth: WidthOf, vesselWidth: WidthOf): NameRoom {
  return {
    gap: Math.min(GAP.widest, Math.max(GAP.x, ...lines.map(({ name }) => Math.ceil(lineWidth(name)) + 8))),
    headroom: vessels.some(({ name }) => vesselWidth(name) > NAME_WIDTH) ? PITCH : 0,
  };
}

/** The rows under a tank, in the coordinates of its box, with text that has grown this many times. */
export function captionBox(growth: number): Box {
  const { top, overhang, foot } = CAPTIONS;
  return { x: -overhang, y: top, width: VESSEL.width + 2 * overhang, height: CAPTION_ROWS * PITCH * growth + foot };
}

export function isBottle(key: string): boolean {
  return key.startsWith(bottleKey(''));
}

export function bottlesOf({ lines }: PlantCard): string[] {
  return [...new Set(lines.flatMap(({ from }) => (isBottle(from) ? from.slice(bottleKey('').length) : [])))];
}

function sizeOf(key: string, { headroom }: NameRoom): Size {
  const { width, height } = isBottle(key) ? BOTTLE : VESSEL;
  return { width, height: height + headroom };
}

/** The canvas's places at the flowsheet's scale. What would then cover something moves down. */
function scaledLayout(keys: readonly string[], layout: Json | undefined, room: NameRoom): JsonObject {
  const scale = (VESSEL.width + room.gap) / CANVAS_COLUMN;
  const wanted = keys.flatMap((key) => {
    const saved = savedPoint(layout, key);
    return saved ? [{ key, x: Math.round(scale * saved.x), y: Math.round(scale * saved.y) }] : [];
  });
  const boxes = new Map<string, Box>();
  for (const { key, ...point } of wanted.sort((a, b) => a.y - b.y)) {
    boxes.set(key, freeBox([...boxes.values()], { ...point, ...sizeOf(key, room) }, GAP.y));
  }
  return Object.fromEntries([...boxes].map(([key, { x, y }]) => [key, { x, y }]));
}

/** Arranged as on the canvas, whose `layout` this takes. */
export function liveSheet(plant: PlantCard, layout?: Json, room = SHORT_NAMES): LiveSheet {
  const { gap, headroom } = room;
  const bottles = bottlesOf(plant);
  const keys = [...bottles.map(bottleKey), ...plant.vessels.map(({ name }) => vesselKey(name))];
  const sheet = sheetOf({ ...plant, bottles }, scaledLayout(keys, layout, room), {
    sizeOf: (key) => sizeOf(key, room),
    gap: { x: gap, y: GAP.y },
    outlet: (from) =>
      headroom + (isBottle(from) ? BOTTLE_OUTLET_Y : (OUTLET_Y.get(from.split('.')[1]) ?? BATCH_OUTLET_Y)),
    inlet: () => headroom + INLET_Y,
  });
  const below = (box: Box): Box => ({ ...box, y: box.y + headroom, height: box.height - headroom });
  return { ...sheet, ...room, boxes: new Map([...sheet.boxes].map(([key, box]) => [key, below(box)])) };
}

/** To a quarter of a pixel, so that a steady level is not drawn again for its rounding errors. */
export function levelOf(volume_L: number, capacity_L: number): number {
  return Math.round(4 * (TANK.bottom - (TANK.bottom - TANK.full) * clip01(volume_L / capacity_L))) / 4;
}

/** The outline of all that lies below `top` in the tank, whose bottom corners are round. */
export function filledTo(top: number): string {
  const { left, right, bottom, radius } = TANK;
  const start = Math.max(top, bottom - radius);
  const inset = radius - Math.sqrt(radius ** 2 - (start - bottom + radius) ** 2);
  const arc = `A${radius} ${radius} 0 0 0`;
  return `M${left + inset} ${top}V${start}${arc} ${left + radius} ${bottom}H${right - radius}${arc} ${right - inset} ${start}V${top}Z`;
}

/** The surface of each layer, top first, so that a lower layer is painted over the one above. */
export function surfacesOf({ layers }: VesselTruth, capacity_L: number): { organic: boolean; top: number }[] {
  const shown = layers.filter(({ volume_L }) => volume_L > VISIBLE);
  const upTo = (last: number): number => shown.slice(0, last + 1).reduce((all, { volume_L }) => all + volume_L, 0);
  return shown
    .map(({ organic }, i) => ({ organic, top: Math.min(TANK.bottom - 2, levelOf(upTo(i), capacity_L)) }))
    .reverse();
}

/** A bed that fills from the middle, with more crystals for more solid. */
export function crystalBed(solid_mol: number, capacity_L: number): string {
  const count = solid_mol > VISIBLE ? Math.min(MOST_CRYSTALS, Math.ceil(20 * Math.sqrt(solid_mol / capacity_L))) : 0;
  return Array.from({ length: count }, (_, i) => {
    const [row, place] = [Math.floor(i / 9), i % 9];
    const x = VESSEL.width / 2 + 4 * (place % 2 === 0 ? place : -place - 1) + 4 * row;
    return `M${x} ${TANK.bottom - 11 - 6 * row}l4 5l-4 5l-4 -5Z`;
  }).join('');
}
