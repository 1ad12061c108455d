// A closing page cannot wait for IndexedDB, so each change stands in Web Storage until it is stored there.
import { type Change, keyOf, type Place } from './cell.ts';
import { noteKeys, noteLength, readNote, removeNote, writeNote } from './notes.ts';

const JOURNAL = 'unkept:';
/** A tenth of what browsers allow. The rest is for the text of unsaved worlds, which no result may crowd out. */
const MOST_CHARACTERS = 500_000;

export function journalKey(change: Place & Pick<Change, 'writer'>, writer: string = change.writer): string {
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
  if (!survivesJson([change.value ?? null, change.rivals ?? null])) return false;
  const key = journalKey(change);
  const others = noteKeys('localStorage', JOURNAL).filter((other) => other !== key);
  const length = others.reduce((sum, other) => sum + noteLength('localStorage', other), JSON.stringify(change).length);
  return length <= MOST_CHARACTERS && writeNote('localStorage', key, change);
}

export function isEntered(change: Change): boolean {
  return readNote<Change>('localStorage', journalKey(change))?.at === change.at;
}

/** A later change that has taken its place stays. */
export function strike(change: Change): void {
  const key = journalKey(change);
  if ((readNote<Change>('localStorage', key)?.at ?? 0) <= change.at) removeNote('localStorage', key);
}

/** Oldest first. */
export function readJournal(): Change[] {
  return noteKeys('localStorage', JOURNAL)
    .flatMap((key) => readNote<Change>('localStorage', key) ?? [])
    .sort((a, b) => a.at - b.at);
}
