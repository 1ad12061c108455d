import { useMemo } from 'react';
import { fail, ok, type Result } from '../../contract/result.ts';
import { download, fileStem } from '../ui/download.ts';
import { toast } from '../ui/toast.tsx';
import { type StoredRun, withDatabase } from './database.ts';
import { newId } from './ids.ts';
import { changeLibrary } from './library-changes.ts';
import { newestFirst, useListing } from './use-listing.ts';

export type { StoredRun };

const CHUNK_BYTES = 4_000_000;

function chunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/** Stores a trajectory file and gives its id. If that fails, the user is told and offered the file. */
export async function saveRun(
  about: Pick<StoredRun, 'name' | 'world' | 'steps'>,
  content: string | Blob,
): Promise<Result<string>> {
  const file = new Blob([content]);
  const run = { id: newId(), savedAt: Date.now(), ...about, bytes: file.size };
  const chunks = await Promise.all(
    Array.from({ length: Math.ceil(file.size / CHUNK_BYTES) }, (_, index) =>
      file.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).arrayBuffer(),
    ),
  );
  const saved = await changeLibrary(async (database) => {
    const change = database.transaction(['runs', 'chunks'], 'readwrite');
    await Promise.all([
      ...chunks.map((chunk, index) => change.objectStore('chunks').put(chunk, [run.id, index])),
      change.objectStore('runs').put(run),
      change.done,
    ]);
    return run.id;
  });
  if (!saved.ok) {
    toast(`${saved.reason} The run “${run.name}” is not saved.`, {
      tone: 'danger',
      action: { label: 'Download', run: () => download(`${fileStem(run.name)}.jsonl`, file) },
    });
  }
  return saved;
}

/** With those in the bin. */
export async function listRuns(): Promise<StoredRun[]> {
  const runs = await withDatabase((database) => database.getAll('runs'));
  return runs.ok ? newestFirst(runs.value) : [];
}

export function useStoredRuns(): readonly StoredRun[] {
  const runs = useListing(listRuns);
  return useMemo(() => runs.filter(({ deletedAt }) => !deletedAt), [runs]);
}

export async function loadRun(id: string): Promise<Result<Blob>> {
  const chunks = await withDatabase((database) => database.getAll('chunks', chunksOf(id)));
  if (!chunks.ok) return chunks;
  return chunks.value.length > 0 ? ok(new Blob(chunks.value)) : fail('This run is no longer in the library.');
}

/** False if the run is no longer stored. */
export function changeRun(
  id: string,
  change: Partial<Pick<StoredRun, 'name' | 'deletedAt'>>,
): Promise<Result<boolean>> {
  return changeLibrary(async (database) => {
    const { store, done } = database.transaction('runs', 'readwrite');
    const [key] = await Promise.all([store.get(id).then((run) => run && store.put({ ...run, ...change })), done]);
    return key !== undefined;
  });
}

export function eraseStoredRun(id: string): Promise<Result<unknown>> {
  return changeLibrary((database) => {
    const change = database.transaction(['runs', 'chunks'], 'readwrite');
    return Promise.all([
      change.objectStore('runs').delete(id),
      change.objectStore('chunks').delete(chunksOf(id)),
      change.done,
    ]);
  });
}
