import type { Result } from '../../contract/result.ts';
import { absent, type Cell, type CellKey, type Change, isEmpty, keyOf, settle } from './cell.ts';
import { withDatabase } from './database.ts';

/** An array sorts after every string, so this spans all stores. */
export function cellsOfScope(scope: string): IDBKeyRange {
  return IDBKeyRange.bound([scope], [scope, []]);
}

export function readScope(scope: string): Promise<Result<Cell[]>> {
  return withDatabase((database) => database.getAll('cells', cellsOfScope(scope)));
}

export function readCells(keys: readonly CellKey[]): Promise<Result<Cell[]>> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('cells');
    return Promise.all(keys.map(async (key) => (await store.get(key)) ?? absent(key)));
  });
}

/** All or none of those that are still due when their turn comes. Gives the cells as they are now stored. */
export function writeCells(changes: readonly Change[], isDue: (change: Change) => boolean): Promise<Result<Cell[]>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('cells', 'readwrite');
    const write = async (): Promise<Cell[]> => {
      const cells: Cell[] = [];
      for (const change of changes) {
        const key = keyOf(change);
        const stored = await store.get(key);
        const cell = isDue(change) ? settle(stored, change) : (stored ?? absent(key));
        await (isEmpty(cell) ? store.delete(key) : store.put(cell));
        cells.push(cell);
      }
      return cells;
    };
    const [cells] = await Promise.all([write(), done]);
    return cells;
  });
}

export function readValues(): Promise<Result<Record<string, unknown>>> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('values');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });
}
