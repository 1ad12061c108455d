import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { fail, ok, type Result } from '../../contract/result.ts';
import { messageOf } from '../ui/format.ts';
import type { Cell, CellKey } from './cell.ts';

export interface StoredWorld {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** New with every save. A tab that last saw another one would be overwriting someone's work. */
  readonly revision: string;
  /** The page load that saved it. */
  readonly writer: string;
  readonly savedAt: number;
  /** Set while it is in the bin. */
  readonly deletedAt?: number;
}

export interface StoredRun {
  readonly id: string;
  readonly name: string;
  readonly world: string;
  readonly steps: number;
  readonly bytes: number;
  readonly savedAt: number;
  readonly deletedAt?: number;
}

interface Schema extends DBSchema {
  worlds: { key: string; value: StoredWorld };
  runs: { key: string; value: StoredRun };
  /** A run's trajectory file, in pieces. */
  chunks: { key: [run: string, index: number]; value: ArrayBuffer };
  /** Where version 1 of the storage kept the user's own lessons. */
  values: { key: string; value: unknown };
  cells: { key: CellKey; value: Cell };
}

export type Database = IDBPDatabase<Schema>;

interface Migration {
  readonly name: string;
  apply(database: Database): void;
}

/** Storage of version n has had the first n of these. Add to the end, and change none that was released. */
const MIGRATIONS: readonly Migration[] = [
  {
    name: 'worlds, runs and values',
    apply(database) {
      database.createObjectStore('worlds', { keyPath: 'id' });
      database.createObjectStore('runs', { keyPath: 'id' });
      database.createObjectStore('chunks');
      database.createObjectStore('values');
    },
  },
  {
    name: 'the work of every screen',
    apply(database) {
      database.createObjectStore('cells', { keyPath: ['scope', 'store', 'path'] });
    },
  },
];

/** True while a tab with an earlier version holds the storage. Opening goes on by itself once that lets go. */
export const useUpgradeBlocked = create<boolean>(() => false);

let opening: Promise<Database> | null = null;

async function open(): Promise<Database> {
  try {
    return await openDB<Schema>('chemworld-studio', MIGRATIONS.length, {
      upgrade(database, oldVersion) {
        for (const migration of MIGRATIONS.slice(oldVersion)) migration.apply(database);
      },
      blocked: () => useUpgradeBlocked.setState(true, true),
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        opening = null;
      },
      terminated() {
        opening = null;
      },
    });
  } finally {
    useUpgradeBlocked.setState(false, true);
  }
}

/** Callers share one connection. One that failed to open is tried again by the next. */
function connection(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = null;
    throw error;
  });
  return opening;
}

export const FULL = "This browser's storage is full.";

function causeOf(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return FULL;
  if (name === 'VersionError')
    return "This browser's storage was written by a later version of the studio, and is left as it is. Close every tab of the studio and open it again.";
  return `This browser's storage is blocked or unavailable (${messageOf(error)}).`;
}

export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work(await connection()));
  } catch (error) {
    return fail(causeOf(error));
  }
}
