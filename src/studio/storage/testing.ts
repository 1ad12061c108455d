// A browser for unit tests: pages that share one table of cells and one local storage.
import { vi } from 'vitest';
import { fail, ok } from '../../contract/result.ts';
import { type Cell, type CellKey, type Change, keyOf, settle } from './cell.ts';

export interface Browser {
  /** Set to make the table refuse everything. */
  refusal: string | null;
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
  const channels: { onmessage?: (event: { data: unknown }) => void }[] = [];
  const localStorage = webStorage();
  const answer = async <T>(work: () => T): Promise<unknown> =>
    browser.refusal ? fail(browser.refusal) : ok(structuredClone(work()));
  const write = (change: Change): Cell => {
    const id = JSON.stringify(keyOf(change));
    const cell = settle(table.get(id), structuredClone(change));
    table.set(id, cell);
    return cell;
  };
  vi.doMock('./cell-table.ts', () => ({
    readScope: (scope: string) => answer(() => [...table.values()].filter((cell) => cell.scope === scope)),
    readCells: (keys: CellKey[]) => answer(() => keys.flatMap((key) => table.get(JSON.stringify(key)) ?? [])),
    writeCells: (changes: Change[]) => answer(() => changes.map(write)),
    readValues: () => answer(() => values),
  }));
  vi.doMock('../ui/toast.tsx', () => ({ toast: (message: string) => browser.toasts.push(message) }));
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      onmessage?: (event: { data: unknown }) => void;
      constructor() {
        channels.push(this);
      }
      postMessage(data: unknown): void {
        for (const channel of channels) if (channel !== this) channel.onmessage?.({ data });
      }
    },
  );
  const browser: Browser = {
    refusal: null,
    toasts: [],
    async openPage(sessionStorage = webStorage()) {
      vi.resetModules();
      vi.stubGlobal('window', { localStorage, sessionStorage });
      const page = { ...(await import('./kept.ts')), ...(await import('./cells.ts')) };
      await page.startKeeping();
      return page;
    },
    closePages: () => channels.splice(0),
    settled: () => new Promise((resolve) => setImmediate(resolve)),
  };
  return browser;
}
