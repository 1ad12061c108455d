// A long list of rows of one height draws only those near its view.

/** The window moves by this many rows at a time, so that most scrolling draws nothing. */
const BLOCK_ROWS = 6;

export function blockAt(topRow: number): number {
  return Math.floor(topRow / BLOCK_ROWS);
}

/** The indices to draw, in order. A `pinned` row stays when it is scrolled away, and so keeps its focus or its drag. */
export function rowsToDraw(count: number, block: number, inView: number, pinned: readonly number[]): number[] {
  const end = Math.min(count, (block + 2) * BLOCK_ROWS + inView);
  const first = Math.max(0, end - inView - 3 * BLOCK_ROWS);
  const near = Array.from({ length: end - first }, (_, place) => first + place);
  return [...new Set([...near, ...pinned.filter((index) => index >= 0 && index < count)])].sort((a, b) => a - b);
}

/** The row, from 1, that a key leads to from `row`. A `page` is a number of rows. */
export function rowForKey(key: string, row: number, count: number, page: number): number | null {
  const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -count, End: count }[key];
  return by === undefined ? null : Math.max(1, Math.min(count, row + by));
}
