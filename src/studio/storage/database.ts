import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { fail, ok, type Result } from '../../contract/result.ts';
import { messageOf } from '../ui/format.ts';

export interface StoredWorld {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** New with every save. A tab that last saw another one would be overwriting someone's work. */
  readonly revision: string;
  /** The page load that saved it. */
  readonly writer: string;
  readonly savedAt: number;
}

export interface StoredRun {
  readonly id: string;
  readonly name: string;
  readonly world: string;
  readonly steps: number;
  readonly bytes: number;
  readonly savedAt: number;
}

interface Schema extends DBSchema {
  worlds: { key: string; value: StoredWorld };
  runs: { key: string; value: StoredRun };
  /** A run's trajectory file, in pieces. */
  chunks: { key: [run: string, index: number]; value: ArrayBuffer };
  values: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** The format version of all that is stored. A later one migrates in `upgrade`. */
const VERSION = 1;

let database: Database | null = null;

function open(): Promise<Database> {
  return openDB<Schema>('chemworld-studio', VERSION, {
    upgrade(created) {
      created.createObjectStore('worlds', { keyPath: 'id' });
      created.createObjectStore('runs', { keyPath: 'id' });
      created.createObjectStore('chunks');
      created.createObjectStore('values');
    },
    blocking(_current, _blocked, event) {
      (event.target as IDBDatabase).close();
      database = null;
    },
    terminated() {
      database = null;
    },
  });
}

function causeOf(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  if (name === 'VersionError') return 'A newer version of the studio is using the storage.';
  return `This browser's storage is blocked or unavailable (${messageOf(error)}).`;
}

/** Rises when this tab or another changes the library. */
export const useLibraryVersion = create<number>(() => 0);
const otherTabs = new BroadcastChannel('chemworld-studio');
otherTabs.onmessage = raiseVersion;

function raiseVersion(): void {
  useLibraryVersion.setState((version) => version + 1, true);
}

export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<Result<T>> {
  try {
    database ??= await open();
    return ok(await work(database));
  } catch (error) {
    return fail(causeOf(error));
  }
}

export async function changeLibrary<T>(work: (database: Database) => Promise<T>): Promise<Result<T>> {
  const result = await withDatabase(work);
  raiseVersion();
  otherTabs.postMessage(null);
  return result;
}

/** `crypto.randomUUID` is missing on plain HTTP hosts. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
