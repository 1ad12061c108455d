import { useEffect, useState } from 'react';
import { useLibraryVersion } from './library-changes.ts';

/** A list from storage, read again whenever any tab changes the library. */
export function useListing<T>(list: () => Promise<T[]>): readonly T[] {
  const version = useLibraryVersion();
  const [listed, setListed] = useState({ version: -1, items: [] as T[] });
  useEffect(() => {
    void list().then((items) => setListed((before) => (before.version > version ? before : { version, items })));
  }, [list, version]);
  return listed.items;
}

export function newestFirst<T extends { readonly savedAt: number }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => b.savedAt - a.savedAt);
}
