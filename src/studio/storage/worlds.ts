import type { Result } from '../../contract/result.ts';
import { changeLibrary, newId, type StoredWorld, withDatabase } from './database.ts';

export type { StoredWorld };

export async function listWorlds(): Promise<StoredWorld[]> {
  const worlds = await withDatabase((database) => database.getAll('worlds'));
  return worlds.ok ? worlds.value : [];
}

/** Whether saving the draft, whose `revision` is the one that it started from, would lose another tab's work. */
function conflicts(draft: StoredWorld, stored: StoredWorld): boolean {
  return stored.revision !== draft.revision && stored.writer !== draft.writer && stored.text !== draft.text;
}

function freeName(name: string, worlds: readonly StoredWorld[]): string {
  const taken = new Set(worlds.map((world) => world.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** Gives the world as stored. After a conflict that is a new world, and the other tab's stays as it was. */
export function saveWorld(draft: StoredWorld): Promise<Result<StoredWorld>> {
  return changeLibrary(async (database) => {
    const { store, done } = database.transaction('worlds', 'readwrite');
    const write = async (): Promise<StoredWorld> => {
      const stored = await store.get(draft.id);
      const nameLike = async (wanted: string): Promise<string> => freeName(wanted, await store.getAll());
      const name = stored?.name ?? (await nameLike(draft.name));
      const place =
        stored && conflicts(draft, stored)
          ? { id: newId(), name: await nameLike(`${name} (conflict copy)`) }
          : { name };
      const saved = { ...draft, ...place, revision: newId() };
      await store.put(saved);
      return saved;
    };
    const [saved] = await Promise.all([write(), done]);
    return saved;
  });
}

export function renameStoredWorld(id: string, name: string): Promise<Result<unknown>> {
  return changeLibrary((database) => {
    const { store, done } = database.transaction('worlds', 'readwrite');
    return Promise.all([store.get(id).then((stored) => stored && store.put({ ...stored, name })), done]);
  });
}

export function deleteStoredWorld(id: string): Promise<Result<void>> {
  return changeLibrary((database) => database.delete('worlds', id));
}
