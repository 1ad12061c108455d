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
import { type Cell, OWN_FIELD, type Place, STUDIO } from './cell.ts';
import { readValues } from './cell-table.ts';
import {
  beginScope,
  cellAt,
  cellsIn,
  copyCells,
  isUnread,
  loadScope,
  onCellsChanged,
  setCell,
  startCells,
  useCellFailure,
} from './cells.ts';
import { noteKeys, readNote, writeNote } from './notes.ts';
import {
  blindEdits,
  changedFields,
  differences,
  type Fields,
  fieldsFrom,
  migratedCells,
  type Rule,
  type Rules,
} from './rules.ts';

export interface Migration {
  readonly name: string;
  /** Gets only the fields that were ever changed, so any may be missing. */
  migrate(fields: Fields): Fields;
}

/** What version 1 of the storage holds, where a tab of the first release may still be writing. */
export interface Inheritance<State> {
  /** By key, from Web Storage or from `values`. `world` is the library id or the bundled id. */
  notes(source: { readonly world: string; readonly values: Fields }): Fields;
  /** Merges in a note that is new, or has changed since it was taken as `previous`. */
  take(state: State, key: string, note: unknown, previous: unknown): Partial<State>;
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
  readonly inherit?: Inheritance<State>;
}

export interface KeptStore<State> extends UseBoundStore<StoreApi<State>> {
  readonly scope: Keeping<State>['scope'];
  /** Changes the state of a loaded world, open or not. */
  setStateIn(world: string, change: (state: State) => Partial<State>): void;
  /** Tells of changes that were not made here: another tab's, or another world's state, which has no `before`. */
  onReplaced(listener: (now: State, before: State | null) => void): void;
}

interface OpenWork {
  /** What the open world's work is kept under. Null until one is open. */
  readonly world: string | null;
  /** Set if the work was carried over from there, and not replaced. */
  readonly carriedFrom: string | null;
}

export const useOpenWork = create<OpenWork>(() => ({ world: null, carriedFrom: null }));

/** By store, what settles its edits that were made blind: true keeps them, and false what was stored before. */
export const useBlindEdits = create<Readonly<Record<string, ((keep: boolean) => void) | undefined>>>(() => ({}));

/** Rises when there may be old notes to take in. */
const useOldNotes = create<number>(() => 0);

/** Null until the studio's own scope is loaded. */
const useValues = create<Fields | null>(() => null);

function tabNotes(scope: string): string {
  return `kept:${scope}:`;
}

export function kept<State extends object>(keeping: Keeping<State>): KeptStore<State> {
  const { name, initial, inherit, migrations = [] } = keeping;
  const rules = keeping.keep as Rules;
  const version = migrations.length + 1;
  const tabFields = Object.keys(rules).filter((field) => rules[field] === 'tab' || rules[field] === 'tab or latest');
  const store = create<State>(() => initial);
  const replaced = new Set<(now: State, before: State | null) => void>();
  /** The scope that the store shows, and its state as storage last had it. */
  let shown: { scope: string; state: State } | null = null;

  const cellsOf = (scope: string): Cell[] =>
    cellsIn(scope).filter(({ store, path }) => store === name && path[0] !== OWN_FIELD);
  const storedVersion = (scope: string): number | undefined =>
    cellAt({ scope, store: name, path: [OWN_FIELD] })?.value as number | undefined;
  const migrated = (fields: Fields, from: number): Fields =>
    migrations.slice(from - 1).reduce((older, { migrate }) => migrate(older), fields);

  function write(scope: string, before: Fields, after: Fields): void {
    const stored = storedVersion(scope);
    if (stored !== undefined && stored > version) return;
    const changes = differences(before, after, rules);
    if (changes.length > 0 && stored !== version) changes.push([[OWN_FIELD], version]);
    for (const [path, value] of changes) setCell({ scope, store: name, path }, value);
    const chosen = tabFields.filter((field) => before[field] !== after[field]);
    if (chosen.length === 0) return;
    const fields = { ...inTab(scope), ...Object.fromEntries(chosen.map((field) => [field, after[field]])) };
    if (!writeNote('sessionStorage', tabNotes(scope) + name, { version, fields }))
      toast('The browser has no room to note what this tab shows, so a reload will not restore it.', { tone: 'warn' });
  }

  function inTab(scope: string): Fields {
    const note = readNote<{ version: number; fields: Fields }>('sessionStorage', tabNotes(scope) + name);
    return note && note.version <= version ? migrated(note.fields, note.version) : {};
  }

  /** Stores the scope's work in today's version, if it is in an earlier one. */
  function bringUpToDate(scope: string): void {
    const stored = storedVersion(scope) ?? version;
    if (isUnread(scope) || stored >= version) return;
    const older = cellsOf(scope);
    const cells = migratedCells(older, rules, (fields) => migrated(fields, stored));
    for (const { path } of older) setCell({ scope, store: name, path }, undefined);
    setCell({ scope, store: name, path: [OWN_FIELD] }, version);
    for (const { path, value, rivals } of cells) setCell({ scope, store: name, path }, value, { rivals });
  }

  /** Each old note that has not been taken as it now stands, and the cell that marks it as taken. */
  function untaken(scope: string): { key: string; note: unknown; previous: unknown; mark: Place }[] {
    if (!inherit || isUnread(scope) || (storedVersion(scope) ?? version) > version) return [];
    return Object.entries(inherit.notes({ world: scope, values: useValues.getState() ?? {} })).flatMap(
      ([key, note]) => {
        const mark: Place = { scope, store: name, path: [OWN_FIELD, key] };
        const previous = cellAt(mark)?.value;
        return note === undefined || JSON.stringify(note) === JSON.stringify(previous)
          ? []
          : [{ key, note, previous, mark }];
      },
    );
  }

  function withOldNotes(scope: string, stored: State): State {
    let state = stored;
    for (const { key, note, previous, mark } of untaken(scope)) {
      const before = state;
      state = { ...before, ...inherit?.take(before, key, note, previous) };
      write(scope, before as Fields, state as Fields);
      setCell(mark, note, { onlyWithOthers: true });
    }
    return state;
  }

  function read(scope: string): State {
    bringUpToDate(scope);
    if ((storedVersion(scope) ?? version) > version) {
      const later = `The stored “${name}” work is from a later version of the studio. It is left as it is`;
      toast(`${later}, and what you do there now is not saved.`, { tone: 'danger' });
      return shown?.scope === scope ? shown.state : initial;
    }
    const [own, shared] = [inTab(scope), fieldsFrom(cellsOf(scope), rules)];
    const found = Object.keys(rules).map((field) => [
      field,
      (tabFields.includes(field) && field in own ? own : shared)[field],
    ]);
    return withOldNotes(scope, { ...initial, ...Object.fromEntries(found.filter(([, value]) => value !== undefined)) });
  }

  function offerBlindEdits(scope: string): void {
    const edits = (): ReturnType<typeof blindEdits> => blindEdits(cellsOf(scope), rules);
    const choose = (keep: boolean): void => {
      for (const { cell, edit } of edits()) setCell({ scope, store: name, path: cell.path }, keep ? edit : cell.value);
      refresh();
    };
    const any = edits().length > 0;
    if (any || useBlindEdits.getState()[name]) useBlindEdits.setState({ [name]: any ? choose : undefined });
  }

  function show(scope: string, state: State): void {
    shown = { scope, state };
    store.setState(state, true);
    offerBlindEdits(scope);
  }

  store.subscribe(() => {
    if (!shown) return;
    const before = shown.state;
    shown.state = store.getState();
    write(shown.scope, before as Fields, shown.state as Fields);
    if (useBlindEdits.getState()[name]) offerBlindEdits(shown.scope);
  });

  function refresh(): void {
    if (!shown) return;
    const before = store.getState();
    const changed = changedFields(before as Fields, read(shown.scope) as Fields, rules);
    offerBlindEdits(shown.scope);
    if (Object.keys(changed).length === 0) return;
    show(shown.scope, { ...before, ...changed });
    for (const listener of replaced) listener(store.getState(), before);
  }

  onCellsChanged((scope, changed) => changed === name && scope === shown?.scope && refresh());
  useOldNotes.subscribe(() => shown && untaken(shown.scope).length > 0 && refresh());

  function followWorld({ world, carriedFrom }: OpenWork): void {
    if (world === null) return;
    if (shown && carriedFrom !== null) shown.scope = world;
    else {
      show(world, read(world));
      for (const listener of replaced) listener(store.getState(), null);
    }
  }

  function followStudio(values: Fields | null): void {
    if (values && !shown) show(STUDIO, read(STUDIO));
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

  return Object.assign(store, { scope: keeping.scope, setStateIn, onReplaced: replaced.add.bind(replaced) });
}

/** Loads the work that belongs to no world. */
export async function startKeeping(): Promise<void> {
  const [values] = await Promise.all([readValues(), startCells(), loadScope(STUDIO)]);
  useValues.setState(values.ok ? values.value : {}, true);
  const lookAgain = (): void => useOldNotes.setState((count) => count + 1, true);
  addEventListener('storage', lookAgain);
  useCellFailure.subscribe(async (failure) => {
    if (failure) return;
    const readable = await readValues();
    if (readable.ok) useValues.setState(readable.value, true);
    lookAgain();
  });
}

/** Reads a world's work from storage, ready for `showWork` or `setStateIn`. */
export const loadWork: (world: string) => Promise<void> = loadScope;

/** Turns every world's store to a world that is loaded, or new. */
export function showWork(world: string): void {
  beginScope(world);
  useOpenWork.setState({ world, carriedFrom: null });
}

/** Starts a new world with a copy of a loaded world's work. */
export function copyWork(from: string, world: string): void {
  beginScope(world);
  copyCells(from, world);
  for (const key of noteKeys('sessionStorage', tabNotes(from)))
    writeNote('sessionStorage', key.replace(tabNotes(from), tabNotes(world)), readNote('sessionStorage', key));
}

/** The open world has become a new one, which starts with a copy of its work. */
export function carryWork(world: string): void {
  const from = useOpenWork.getState().world;
  if (from === null) return;
  copyWork(from, world);
  useOpenWork.setState({ world, carriedFrom: from });
}

/** For a world that another tab erased, and that this one has saved again. */
export function storeWorkAgain(world: string): void {
  copyCells(world, world);
}
