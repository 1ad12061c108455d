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

/** The field under which a store keeps its version and, as entries, the old notes that it has taken in. */
export const OWN_FIELD = '';

/** Starts the key of a rival that was written while storage could not be read. */
export const BLIND = 'blind:';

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
  /** Set if storage could not be read, so that the writer cannot have meant to replace anything. */
  readonly blind?: boolean;
  /** Those of the cell that this is a copy of. */
  readonly rivals?: Cell['rivals'];
}

export function keyOf({ scope, store, path }: Place): CellKey {
  return [scope, store, path];
}

/** Stands for a cell that is not stored. */
export function absent([scope, store, path]: CellKey): Cell {
  return { scope, store, path, writer: '', at: 0, born: 0, revision: '', rivals: {} };
}

/** An empty cell is deleted. */
export function isEmpty({ value, rivals }: Cell): boolean {
  return [value, ...Object.values(rivals)].every((held) => held === undefined);
}

function revisionOf({ writer, at }: Written): string {
  return `${writer}:${at}`;
}

/**
 * The cell after a change. Of two changes that did not see each other the later wins, unless it was made blind, and
 * the other is its rival.
 */
export function settle(stored: Cell | undefined, { seen, blind, rivals: brought = {}, ...written }: Change): Cell {
  const revision = revisionOf(written);
  if (!stored) return { ...written, revision, rivals: brought };
  const own = stored.writer === written.writer;
  if (own && stored.at >= written.at) return stored;
  if (blind && !own && revisionOf(stored) !== seen)
    return { ...stored, revision, rivals: { ...stored.rivals, [BLIND + written.writer]: written.value } };
  if (stored.revision === seen) return { ...written, revision, rivals: brought };
  if (own) return { ...written, revision, rivals: { ...stored.rivals, ...brought } };
  const [winner, loser] = written.at >= stored.at ? [written, stored] : [stored, written];
  const { [winner.writer]: _own, ...rivals } = stored.rivals;
  return { ...winner, revision, rivals: { ...rivals, ...brought, [loser.writer]: loser.value } };
}
