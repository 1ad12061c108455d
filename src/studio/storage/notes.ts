/** Small values in Web Storage, which, unlike IndexedDB, can be written while a page closes. */
type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'chemworld-studio-1:';

/** Undefined where storage is blocked or full, or a note is damaged. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function readNote<T>(area: Area, key: string): T | undefined {
  return attempt(() => JSON.parse(window[area].getItem(PREFIX + key) ?? '') as T);
}

/** False if it could not be kept. */
export function writeNote(area: Area, key: string, value: unknown): boolean {
  return (
    attempt(() => {
      window[area].setItem(PREFIX + key, JSON.stringify(value));
      return true;
    }) ?? false
  );
}

export function noteLength(area: Area, key: string): number {
  return attempt(() => window[area].getItem(PREFIX + key)?.length) ?? 0;
}

export function removeNote(area: Area, key: string): void {
  attempt(() => window[area].removeItem(PREFIX + key));
}

export function noteKeys(area: Area, start: string): string[] {
  const keys = attempt(() => Object.keys(window[area])) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}
