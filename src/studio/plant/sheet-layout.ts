// Where the vessels and bottles of a plant stand. Every screen that draws a flowsheet starts here.
import type { Json } from '../../contract/json.ts';
import { type Boxes, withSaved } from '../layout/boxes.ts';
import { layersOf, type Spacing, tidyBoxes } from '../layout/layered.ts';

export interface SheetLine {
  readonly name: string;
  /** As `shelf.water`, `reactor` or `still.distillate`. */
  readonly from: string;
  readonly to: string;
}

/** What a drawing needs of the compiler's `PlantGraph`. */
export interface SheetPlant {
  readonly vessels: readonly { readonly name: string }[];
  readonly bottles: readonly string[];
  readonly lines: readonly SheetLine[];
}

/** A longer train wraps, since its text would be too small to read. */
const MOST_COLUMNS = 6;

export function vesselKey(name: string): string {
  return `vessels.${name}`;
}

export function bottleKey(name: string): string {
  return `shelf.${name}`;
}

/** The key of the bottle or the vessel at which a line starts. */
export function sourceKey(from: string): string {
  return from.startsWith(bottleKey('')) ? from : vesselKey(from.split('.')[0]);
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Keys by their distance from the feeds. The first column is for bottles. Ties go by name, since the canvas has a plant in
 * its document's order and the other screens in its card's.
 */
export function columnsOf({ vessels, bottles, lines }: SheetPlant): string[][] {
  const shelved = bottles.map(bottleKey).sort(byName);
  const keys = [...vessels.map(({ name }) => vesselKey(name)).sort(byName), ...shelved];
  const links = lines
    .toSorted((a, b) => byName(a.name, b.name))
    .map(({ from, to }) => ({ from: sourceKey(from), to: vesselKey(to) }));
  return layersOf(keys, links, (key) => (shelved.includes(key) ? 0 : 1));
}

/** By their keys in the document's `layout`, which gives the places of some or all. */
export function boxesOf(plant: SheetPlant, layout: Json | undefined, spacing: Spacing): Boxes {
  return withSaved(tidyBoxes(columnsOf(plant), { ...spacing, mostColumns: MOST_COLUMNS }), layout, spacing.gap.y / 2);
}
