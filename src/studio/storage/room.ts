import { STUDIO } from './cell.ts';
import { withDatabase } from './database.ts';

/** Roughly: a character counts as one byte, and a number as eight. */
function bytesIn(value: unknown): number {
  if (value instanceof Blob) return value.size;
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.entries(value).reduce((sum, [key, item]) => sum + key.length + bytesIn(item), 0);
}

/** The three largest parts of the storage. */
export async function roomTaken(): Promise<{ what: string; bytes: number }[]> {
  const stored = await withDatabase((database) =>
    Promise.all([database.getAll('worlds'), database.getAll('runs'), database.getAll('cells')]),
  );
  if (!stored.ok) return [];
  const [worlds, runs, cells] = stored.value;
  const parts = new Map<string, number>();
  const count = (what: string, bytes: number): unknown => parts.set(what, (parts.get(what) ?? 0) + bytes);
  const bin = 'the library’s bin';
  const shelfOf = new Map(worlds.map(({ id, deletedAt }) => [id, deletedAt ? bin : 'My worlds, with their results']));
  for (const { id, text } of worlds) count(shelfOf.get(id) ?? bin, text.length);
  for (const { bytes, deletedAt } of runs) count(deletedAt ? bin : 'My runs', bytes);
  for (const { scope, store, value } of cells) {
    const ofStudio = store === 'replay' ? 'files open on Replay' : 'lessons and the census';
    count(scope === STUDIO ? ofStudio : (shelfOf.get(scope) ?? 'results of bundled worlds'), bytesIn(value));
  }
  return [...parts]
    .map(([what, bytes]) => ({ what, bytes }))
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, 3);
}
