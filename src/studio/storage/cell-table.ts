import type { Result } from '../../contract/result.ts';
import { type Cell, type CellKey, type Change, keyOf, settle } from './cell.ts';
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
    return (await Promise.all(keys.map((key) => store.get(key)))).filter((cell) => cell !== undefined);
  });
}

/** All or none. Gives the cells as they are now stored. */
export function writeCells(changes: readonly Change[]): Promise<Result<Cell[]>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('cells', 'readwrite');
    const write = async (): Promise<Cell[]> => {
      const cells: Cell[] = [];
      for (const change of changes) {
        const cell = settle(await store.get(keyOf(change)), change);
        await store.put(cell);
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
