/**
 * Zustand stores whose work is kept in browser storage, and in step across tabs.
 *
 *     export const useFork = kept<ForkState>({
 *       name: 'fork',
 *       scope: 'world',
 *       initial: FRESH,
 *       keep: { change: 'whole', sweeps: 'entries', notes: { merge: joinNotes }, tab: 'tab' },
 *     });
 *
 * Use it as any other store. It holds the stored work from the moment that it exists, and a world's store changes over
 * just before the document does, so nothing needs to load, save or reset it. A value is anything that
 * `structuredClone` takes, Blobs too. Fields come back as separate copies, so one refers to another by key.
 */
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { toast } from '../ui/toast.tsx';
import { type Cell, STUDIO } from './cell.ts';
import { readValues } from './cell-table.ts';
import { beginScope, cellAt, cellsIn, isUnread, loadScope, onCellsChanged, setCell, startCells } from './cells.ts';
import { noteKeys, readNote, writeNote } from './notes.ts';
import { changedFields, differences, type Fields, fieldsFrom, type Rule, type Rules } from './rules.ts';

export interface Migration {
  readonly name: string;
  /** Gets only the fields that were ever changed, so any may be missing. */
  migrate(fields: Fields): Fields;
}

export interface Keeping<State> {
  /** What it is stored under, for ever. */
  readonly name: string;
  /** Each world has its own state, or the studio has one. */
  readonly scope: 'world' | 'studio';
  readonly initial: State;
  /** Fields without a rule are not stored, and in a world's store start afresh when another world is opened. */
  readonly keep: { readonly [Field in keyof State]?: Rule<State[Field]> };
  /** The stored version is 1 plus their number. Add to the end when the shape of a kept field changes. */
  readonly migrations?: readonly Migration[];
  /**
   * Reads what version 1 of the storage held, from notes or from its `values`, in today's shape. It is asked until the
   * store has been written in this scope. `world` is the library id or the bundled id.
   */
  readonly inherit?: (source: { readonly world: string; readonly values: Fields }) => Partial<State> | undefined;
  /** Called after another tab's change has been taken in. */
  readonly onOtherTab?: (now: State, before: State) => void;
}

export interface KeptStore<State> extends UseBoundStore<StoreApi<State>> {
  readonly scope: Keeping<State>['scope'];
  /** Changes the state of a loaded world, open or not. */
  setStateIn(world: string, change: (state: State) => Partial<State>): void;
}

interface OpenWork {
  /** What the open world's work is kept under. Null until one is open. */
  readonly world: string | null;
  /** Set if the work was carried over from there, and not replaced. */
  readonly carriedFrom: string | null;
}

export const useOpenWork = create<OpenWork>(() => ({ world: null, carriedFrom: null }));

/** The field under which a store's version is kept. */
const VERSION = '';

/** Null until the studio's own scope is loaded. */
const useValues = create<Fields | null>(() => null);

function tabNotes(scope: string): string {
  return `kept:${scope}:`;
}

export function kept<State extends object>(keeping: Keeping<State>): KeptStore<State> {
  const { name, initial, migrations = [] } = keeping;
  const rules = keeping.keep as Rules;
  const version = migrations.length + 1;
  const tabFields = Object.keys(rules).filter((field) => rules[field] === 'tab');
  const store = create<State>(() => initial);
  /** The scope that the store shows, and its state as storage last had it. */
  let shown: { scope: string; state: State } | null = null;

  const cellsOf = (scope: string): Cell[] => cellsIn(scope).filter((cell) => cell.store === name);
  const storedVersion = (scope: string): number | undefined =>
    cellAt({ scope, store: name, path: [VERSION] })?.value as number | undefined;
  const migrated = (fields: Fields, from: number): Fields =>
    migrations.slice(from - 1).reduce((older, { migrate }) => migrate(older), fields);

  function write(scope: string, before: Fields, after: Fields): void {
    const stored = storedVersion(scope);
    if (stored !== undefined && stored > version) return;
    const changes = differences(before, after, rules);
    if (changes.length > 0 && stored !== version) changes.push([[VERSION], version]);
    for (const [path, value] of changes) setCell({ scope, store: name, path }, value);
    if (tabFields.some((field) => before[field] !== after[field])) {
      const fields = Object.fromEntries(tabFields.map((field) => [field, after[field]]));
      if (!writeNote('sessionStorage', tabNotes(scope) + name, { version, fields }))
        toast('The browser has no room to note what this tab shows, so a reload will not restore it.', {
          tone: 'warn',
        });
    }
  }

  /** Stores the scope's work in today's version, if it is in an earlier one. */
  function bringUpToDate(scope: string): void {
    if (isUnread(scope)) return;
    const stored = storedVersion(scope);
    if (stored === undefined) {
      const inherited = keeping.inherit?.({ world: scope, values: useValues.getState() ?? {} });
      if (!inherited) return;
      setCell({ scope, store: name, path: [VERSION] }, version);
      write(scope, initial as Fields, { ...initial, ...inherited });
    } else if (stored < version) {
      const cells = cellsOf(scope);
      const { [VERSION]: _version, ...older } = fieldsFrom(cells, {});
      const fields = migrated(older, stored);
      for (const { path } of cells) setCell({ scope, store: name, path }, undefined);
      setCell({ scope, store: name, path: [VERSION] }, version);
      write(scope, initial as Fields, { ...initial, ...fields });
    }
  }

  function read(scope: string): State {
    bringUpToDate(scope);
    if (storedVersion(scope) !== undefined && storedVersion(scope) !== version) {
      const later = `The stored “${name}” work is from a later version of the studio. It is left as it is`;
      toast(`${later}, and what you do there now is not saved.`, { tone: 'danger' });
      return shown?.scope === scope ? shown.state : initial;
    }
    const note = readNote<{ version: number; fields: Fields }>('sessionStorage', tabNotes(scope) + name);
    const inTab = note && note.version <= version ? migrated(note.fields, note.version) : {};
    const shared = fieldsFrom(cellsOf(scope), rules);
    const found = Object.keys(rules).map((field) => [field, (rules[field] === 'tab' ? inTab : shared)[field]]);
    return { ...initial, ...Object.fromEntries(found.filter(([, value]) => value !== undefined)) };
  }

  function show(scope: string, state: State): void {
    shown = { scope, state };
    store.setState(state, true);
  }

  store.subscribe(() => {
    if (!shown) return;
    const before = shown.state;
    shown.state = store.getState();
    write(shown.scope, before as Fields, shown.state as Fields);
  });

  onCellsChanged((scope, changed) => {
    if (changed !== name || scope !== shown?.scope) return;
    const before = store.getState();
    show(scope, { ...before, ...changedFields(before as Fields, read(scope) as Fields, rules) });
    keeping.onOtherTab?.(store.getState(), before);
  });

  function followWorld({ world, carriedFrom }: OpenWork): void {
    if (world === null) return;
    if (shown && carriedFrom !== null) shown.scope = world;
    else show(world, read(world));
  }

  function followStudio(values: Fields | null): void {
    if (values) show(STUDIO, read(STUDIO));
  }

  if (keeping.scope === 'world') {
    followWorld(useOpenWork.getState());
    useOpenWork.subscribe(followWorld);
  } else {
    followStudio(useValues.getState());
    useValues.subscribe(followStudio);
  }

  function setStateIn(world: string, change: (state: State) => Partial<State>): void {
    if (keeping.scope === 'studio' || !shown || world === shown.scope) store.setState(change);
    else {
      const before = read(world);
      write(world, before as Fields, { ...before, ...change(before) });
    }
  }

  return Object.assign(store, { scope: keeping.scope, setStateIn });
}

/** Loads the work that belongs to no world. */
export async function startKeeping(): Promise<void> {
  const [values] = await Promise.all([readValues(), startCells(), loadScope(STUDIO)]);
  useValues.setState(values.ok ? values.value : {}, true);
}

/** Reads a world's work from storage, ready for `showWork` or `setStateIn`. */
export const loadWork: (world: string) => Promise<void> = loadScope;

/** Turns every world's store to a world that is loaded, or new. */
export function showWork(world: string): void {
  beginScope(world);
  useOpenWork.setState({ world, carriedFrom: null });
}

/** The open world has become a new one, which starts with a copy of its work. */
export function carryWork(world: string): void {
  const from = useOpenWork.getState().world;
  if (from === null) return;
  beginScope(world);
  for (const { store, path, value } of cellsIn(from)) setCell({ scope: world, store, path }, value);
  for (const key of noteKeys('sessionStorage', tabNotes(from)))
    writeNote('sessionStorage', key.replace(tabNotes(from), tabNotes(world)), readNote('sessionStorage', key));
  useOpenWork.setState({ world, carriedFrom: from });
}
