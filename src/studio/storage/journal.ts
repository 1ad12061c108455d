// A closing page cannot wait for IndexedDB, so each change stands in Web Storage until it is stored there.
import { type Cell, type Change, keyOf } from './cell.ts';
import { noteKeys, readNote, removeNote, writeNote } from './notes.ts';

const JOURNAL = 'unkept:';

export function journalKey(change: Cell | Change, writer: string = change.writer): string {
  return JOURNAL + JSON.stringify([writer, ...keyOf(change)]);
}

/** JSON would spoil a Blob, a Map or an infinite number without a word. */
function survivesJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every((item) => item !== undefined && survivesJson(item));
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(survivesJson);
}

/** False if the change could not be noted. */
export function enter(change: Change): boolean {
  return survivesJson(change.value) && writeNote('localStorage', journalKey(change), change);
}

/** A later change that has taken its place stays. */
export function strike(change: Change): void {
  const key = journalKey(change);
  if ((readNote<Change>('localStorage', key)?.at ?? 0) <= change.at) removeNote('localStorage', key);
}

export function readJournal(): Change[] {
  return noteKeys('localStorage', JOURNAL).flatMap((key) => readNote<Change>('localStorage', key) ?? []);
}
