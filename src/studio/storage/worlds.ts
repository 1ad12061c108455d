import { ok, type Result } from '../../contract/result.ts';
import { cellsOfScope } from './cell-table.ts';
import { type StoredWorld, withDatabase } from './database.ts';
import { newId } from './ids.ts';
import { changeLibrary } from './library-changes.ts';
import { numbered } from './names.ts';
import { removeNote } from './notes.ts';

export type { StoredWorld };

/** With those in the bin. */
export async function listWorlds(): Promise<StoredWorld[]> {
  const worlds = await withDatabase((database) => database.getAll('worlds'));
  return worlds.ok ? worlds.value : [];
}

export function readStoredWorld(id: string): Promise<Result<StoredWorld | undefined>> {
  return withDatabase((database) => database.get('worlds', id));
}

/** Whether saving the draft, whose `revision` is the one that it started from, would lose another tab's work. */
function conflicts(draft: StoredWorld, stored: StoredWorld): boolean {
  return stored.revision !== draft.revision && stored.writer !== draft.writer && stored.text !== draft.text;
}

/** A world in the bin holds no name. */
export function freeName(name: string, worlds: readonly StoredWorld[]): string {
  const taken = worlds.filter(({ deletedAt }) => !deletedAt);
  return numbered(name, taken, (number) => `${name} ${number}`);
}

type NameLike = (wanted: string) => Promise<string>;

/** Reads and writes one world in one transaction, and gives what it wrote. `nameLike` finds a name that no other has. */
function rewrite<Written extends StoredWorld | undefined>(
  id: string,
  change: (stored: StoredWorld | undefined, nameLike: NameLike) => Promise<Written>,
): Promise<Result<Written>> {
  return changeLibrary(async (database) => {
    const { store, done } = database.transaction('worlds', 'readwrite');
    const others = async (): Promise<StoredWorld[]> => (await store.getAll()).filter((world) => world.id !== id);
    const write = async (): Promise<Written> => {
      const written = await change(await store.get(id), async (wanted) => freeName(wanted, await others()));
      if (written) await store.put(written);
      return written;
    };
    const [written] = await Promise.all([write(), done]);
    return written;
  });
}

/**
 * Gives the world as stored. After a conflict that is a new world, and the other tab's stays as it was. A world that
 * was in the bin comes out of it.
 */
export async function saveWorld(draft: StoredWorld): Promise<Result<{ saved: StoredWorld; wasErased: boolean }>> {
  let wasErased = false;
  const saved = await rewrite(draft.id, async (stored, nameLike) => {
    wasErased = !stored && draft.revision !== '';
    const name = stored && !stored.deletedAt ? stored.name : await nameLike(stored?.name ?? draft.name);
    const place =
      stored && conflicts(draft, stored) ? { id: newId(), name: await nameLike(`${name} (conflict copy)`) } : { name };
    return { ...draft, ...place, revision: newId() };
  });
  return saved.ok ? ok({ saved: saved.value, wasErased }) : saved;
}

/** These give undefined for a world that is no longer stored. */
type Rewritten = Promise<Result<StoredWorld | undefined>>;

export function renameStoredWorld(id: string, name: string): Rewritten {
  return rewrite(id, async (stored) => stored && { ...stored, name });
}

export function binStoredWorld(id: string): Rewritten {
  return rewrite(id, async (stored) => stored && { ...stored, deletedAt: Date.now() });
}

export function restoreStoredWorld(id: string): Rewritten {
  return rewrite(id, async (stored, nameLike) =>
    stored?.deletedAt ? { ...stored, name: await nameLike(stored.name), deletedAt: undefined } : stored,
  );
}

/** With the work that was kept for it, in this version of the storage or the first. */
export function eraseStoredWorld(id: string): Promise<Result<unknown>> {
  return changeLibrary((database) => {
    const change = database.transaction(['worlds', 'cells'], 'readwrite');
    const erase = async (): Promise<void> => {
      await change.objectStore('worlds').delete(id);
      await change.objectStore('cells').delete(cellsOfScope(id));
    };
    return Promise.all([erase(), change.done]).then(() => removeNote('localStorage', `bench:${id}`));
  });
}
