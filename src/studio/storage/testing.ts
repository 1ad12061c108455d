// A browser for unit tests: pages that share one table of cells and one local storage.
import { vi } from 'vitest';
import { fail, ok } from '../../contract/result.ts';
import { absent, type Cell, type CellKey, type Change, isEmpty, keyOf, settle } from './cell.ts';

export interface Browser {
  /** Set to make the table refuse everything. */
  refusal: string | null;
  /** Set to make the table refuse all but removals. */
  full: boolean;
  readonly table: Map<string, Cell>;
  readonly localStorage: Storage;
  /** Raises an event on every page. */
  raise(type: string): void;
  readonly toasts: string[];
  /** Loads the modules afresh, as a new page does. Give the session of an earlier page for a reload of its tab. */
  openPage(session?: Storage): Promise<typeof import('./kept.ts') & typeof import('./cells.ts')>;
  /** The pages so far hear no more of the others. */
  closePages(): void;
  /** Lets the pages store their changes and hear of each other's. */
  settled(): Promise<void>;
}

export function webStorage(): Storage {
  const notes: Record<string, string> = Object.create({
    getItem: (key: string) => notes[key] ?? null,
    setItem: (key: string, text: string) => Reflect.set(notes, key, text),
    removeItem: (key: string) => delete notes[key],
  });
  return notes as unknown as Storage;
}

export function fakeBrowser(values: Record<string, unknown> = {}): Browser {
  const table = new Map<string, Cell>();
  const channels: { name: string; onmessage?: (event: { data: unknown }) => void }[] = [];
  const listeners: [type: string, listener: () => void][] = [];
  const localStorage = webStorage();
  const answer = async <T>(work: () => T): Promise<unknown> =>
    browser.refusal ? fail(browser.refusal) : ok(structuredClone(work()));
  const at = (key: CellKey): Cell => table.get(JSON.stringify(key)) ?? absent(key);
  const write = (change: Change): Cell => {
    const id = JSON.stringify(keyOf(change));
    const cell = settle(table.get(id), structuredClone(change));
    if (isEmpty(cell)) table.delete(id);
    else table.set(id, cell);
    return cell;
  };
  vi.doMock('./cell-table.ts', () => ({
    readScope: (scope: string) => answer(() => [...table.values()].filter((cell) => cell.scope === scope)),
    readCells: (keys: CellKey[]) => answer(() => keys.map(at)),
    writeCells: async (changes: Change[], isDue: (change: Change) => boolean) =>
      browser.full && changes.some(({ value }) => value !== undefined)
        ? fail('Full.')
        : answer(() => changes.map((change) => (isDue(change) ? write(change) : at(keyOf(change))))),
    readValues: () => answer(() => values),
  }));
  vi.doMock('../ui/toast.tsx', () => ({ toast: (message: string) => browser.toasts.push(message) }));
  vi.stubGlobal('addEventListener', (type: string, listener: () => void) => listeners.push([type, listener]));
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      onmessage?: (event: { data: unknown }) => void;
      readonly name: string;
      constructor(name: string) {
        this.name = name;
        channels.push(this);
      }
      postMessage(data: unknown): void {
        for (const channel of channels)
          if (channel !== this && channel.name === this.name) channel.onmessage?.({ data });
      }
    },
  );
  const browser: Browser = {
    refusal: null,
    full: false,
    table,
    localStorage,
    raise(type) {
      for (const [heard, listener] of listeners) if (heard === type) listener();
    },
    toasts: [],
    async openPage(sessionStorage = webStorage()) {
      vi.resetModules();
      vi.stubGlobal('window', { localStorage, sessionStorage });
      const page = { ...(await import('./kept.ts')), ...(await import('./cells.ts')) };
      await page.startKeeping();
      return page;
    },
    closePages() {
      channels.splice(0);
      listeners.splice(0);
    },
    settled: () => new Promise((resolve) => setImmediate(resolve)),
  };
  return browser;
}
