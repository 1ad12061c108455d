// A cell is the unit in which work is stored: one field of a store, or one entry of a field.

export type CellPath = [field: string] | [field: string, entry: string];
export type CellKey = [scope: string, store: string, path: CellPath];

export interface Place {
  /** The world that the work belongs to, or `STUDIO`. */
  readonly scope: string;
  readonly store: string;
  readonly path: CellPath;
}

/** The scope of work that belongs to no world. */
export const STUDIO = '';

interface Written extends Place {
  /** Undefined once it is removed. */
  readonly value?: unknown;
  /** The page load that wrote the value, and when. One page never gives the same time twice. */
  readonly writer: string;
  readonly at: number;
  /** When it was first written. Entries are read back in this order. */
  readonly born: number;
}

export interface Cell extends Written {
  readonly revision: string;
  /** What other pages wrote, unseen by the writer, by page. It stays until a page that has seen it writes. */
  readonly rivals: Readonly<Record<string, unknown>>;
}

export interface Change extends Written {
  /** The revision that the page had seen. */
  readonly seen: string | null;
}

export function keyOf({ scope, store, path }: Place): CellKey {
  return [scope, store, path];
}

/** The cell after a change. Of two changes that did not see each other the later wins, and the other is its rival. */
export function settle(stored: Cell | undefined, { seen, ...written }: Change): Cell {
  const revision = `${written.writer}:${written.at}`;
  if (stored?.writer === written.writer && stored.at >= written.at) return stored;
  if (!stored || stored.revision === seen) return { ...written, revision, rivals: {} };
  if (stored.writer === written.writer) return { ...written, revision, rivals: stored.rivals };
  const [winner, loser] = written.at >= stored.at ? [written, stored] : [stored, written];
  const { [winner.writer]: _own, ...rivals } = stored.rivals;
  return { ...winner, revision, rivals: { ...rivals, [loser.writer]: loser.value } };
}
