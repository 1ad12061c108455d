// Tells this tab and the others that the library has changed.
import { create } from 'zustand';
import type { Result } from '../../contract/result.ts';
import { type Database, withDatabase } from './database.ts';

/** Rises when this tab or another changes the library. */
export const useLibraryVersion = create<number>(() => 0);
const otherTabs = new BroadcastChannel('chemworld-studio');
otherTabs.onmessage = raiseVersion;

export function onLibraryChangedElsewhere(listener: () => void): void {
  otherTabs.addEventListener('message', listener);
}

function raiseVersion(): void {
  useLibraryVersion.setState((version) => version + 1, true);
}

export async function changeLibrary<T>(work: (database: Database) => Promise<T>): Promise<Result<T>> {
  const result = await withDatabase(work);
  raiseVersion();
  otherTabs.postMessage(null);
  return result;
}
