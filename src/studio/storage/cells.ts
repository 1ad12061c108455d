// This page's copy of the stored cells. It is read and written at once, and storage and the other tabs follow.
import { create } from 'zustand';
import { type Cell, type CellKey, type Change, isEmpty, keyOf, OWN_FIELD, type Place, settle } from './cell.ts';
import { readCells, readScope, writeCells } from './cell-table.ts';
import { PAGE } from './ids.ts';
import { enter, isEntered, journalKey, readJournal, strike } from './journal.ts';

/** Why the latest work is not stored. */
export const useCellFailure = create<string | null>(() => null);

type Listener = (scope: string, store: string) => void;

/** By scope, then by `idOf`. A cell with an unstored change has the revision that the change started from. */
const scopes = new Map<string, Map<string, Cell>>();
/** By their key in the journal. */
const unstored = new Map<string, Change>();
/** Scopes that storage refused to read. */
const unread = new Set<string>();
/** Changes that a closing page may leave unstored. */
const journalled = new WeakSet<Change>();
const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('chemworld-studio-cells');
let queue: Promise<unknown> = Promise.resolve();
let lastTime = 0;
let due = false;

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

function idOf({ store, path }: Place): string {
  return JSON.stringify([store, path]);
}

function groupOf({ scope, store }: Place): string {
  return JSON.stringify([scope, store]);
}

/** Takes stored cells into the copy, but not over a change of this page that is still on its way. */
function takeIn(cells: readonly Cell[]): void {
  const news = new Map<string, Place>();
  for (const cell of cells) {
    const copy = scopes.get(cell.scope);
    const known = copy?.get(idOf(cell));
    if (!copy || (known?.revision === cell.revision && !isEmpty(cell)) || unstored.has(journalKey(cell, PAGE)))
      continue;
    const same = known?.writer === cell.writer && known.at === cell.at && Object.keys(cell.rivals).length === 0;
    if (isEmpty(cell)) copy.delete(idOf(cell));
    else copy.set(idOf(cell), same ? { ...cell, value: known.value } : cell);
    if (!same && (known || !isEmpty(cell))) news.set(groupOf(cell), cell);
  }
  for (const { scope, store } of news.values()) for (const listener of listeners) listener(scope, store);
}

/** A page that is still open may since have stored what this one found in the journal, and removed it again. */
function isDue(change: Change): boolean {
  return change.writer === PAGE || isEntered(change);
}

/** Gives why any failed. Each store has its own transaction, so that a file too large to keep holds up no other work. */
async function writeChanges(wanted: (change: Change) => boolean): Promise<string | null> {
  let failure: string | null = null;
  for (const group of new Set([...unstored.values()].filter(wanted).map(groupOf))) {
    const changes = [...unstored.values()].filter((change) => groupOf(change) === group && wanted(change));
    const stored = await writeCells(changes, isDue);
    if (!stored.ok) {
      failure = stored.reason;
      continue;
    }
    for (const change of changes) {
      if (unstored.get(journalKey(change)) === change) unstored.delete(journalKey(change));
      strike(change);
    }
    // Of two changes to one cell, the later gives its state.
    takeIn([...new Map(stored.value.map((cell) => [idOf(cell), cell])).values()]);
    otherTabs.postMessage(changes.map(keyOf));
  }
  return failure;
}

/** A removal can be stored by itself, unless it is part of a migration. */
function freesRoom(change: Change): boolean {
  return change.value === undefined && !unstored.has(journalKey({ ...change, path: [OWN_FIELD] }));
}

async function writeUnstored(): Promise<void> {
  let unreadable: string | null = null;
  for (const scope of unread) {
    const stored = await readScope(scope);
    if (stored.ok && unread.delete(scope)) takeIn(stored.value);
    if (!stored.ok) unreadable = stored.reason;
  }
  let failure = await writeChanges(() => true);
  if (failure && [...unstored.values()].some(freesRoom))
    failure = (await writeChanges(freesRoom)) ?? (await writeChanges(() => true));
  useCellFailure.setState(failure ?? unreadable, true);
}

/** Resolves once all changes so far are stored, or have failed to be. */
export function storeChanges(): Promise<void> {
  due = false;
  for (const change of unstored.values()) if (!journalled.has(change) && enter(change)) journalled.add(change);
  return inTurn(writeUnstored);
}

interface Setting {
  readonly rivals?: Cell['rivals'];
  /** Keeps it out of the journal, so that it is stored with the store's other changes or not at all. */
  readonly onlyWithOthers?: boolean;
}

/** The scope must be loaded. Undefined removes the value. */
export function setCell(place: Place, value: unknown, { rivals = {}, onlyWithOthers }: Setting = {}): void {
  const copy = scopes.get(place.scope);
  const known = copy?.get(idOf(place));
  // Later than what it replaces, whatever the clock has done since.
  lastTime = Math.max(Date.now(), lastTime + 0.001, (known?.at ?? 0) + 0.001);
  const born = known?.value === undefined ? lastTime : known.born;
  const written = { ...place, value, writer: PAGE, at: lastTime, born };
  const blind = unread.has(place.scope) || unstored.get(journalKey(written))?.blind;
  const change = { ...written, seen: known?.revision ?? null, blind, rivals };
  if (onlyWithOthers) journalled.add(change);
  copy?.set(idOf(place), { ...written, revision: known?.revision ?? '', rivals });
  unstored.set(journalKey(change), change);
  if (!due) queueMicrotask(storeChanges);
  due = true;
}

/** Writes every cell of one scope, with its rivals, into another or into the same again. */
export function copyCells(from: string, scope: string): void {
  for (const { store, path, value, rivals } of cellsIn(from)) {
    // This page is the copy's writer, so a rival under its name would be taken for an earlier value of its own.
    const renamed = Object.entries(rivals).map(([page, rival]) => [`${page}:copy`, rival]);
    setCell({ scope, store, path }, value, { rivals: Object.fromEntries(renamed) });
  }
}

export function cellAt(place: Place): Cell | undefined {
  return scopes.get(place.scope)?.get(idOf(place));
}

export function isUnread(scope: string): boolean {
  return unread.has(scope);
}

/** Oldest first. */
export function cellsIn(scope: string): Cell[] {
  return [...(scopes.get(scope)?.values() ?? [])].sort((a, b) => a.born - b.born);
}

/** Starts a scope in which nothing can have been stored yet. A loaded one stays as it is. */
export function beginScope(scope: string): void {
  if (!scopes.has(scope)) scopes.set(scope, new Map());
}

export async function loadScope(scope: string): Promise<void> {
  if (scopes.has(scope)) return;
  await inTurn(async () => {
    const stored = await readScope(scope);
    if (!stored.ok) {
      unread.add(scope);
      useCellFailure.setState(stored.reason, true);
    }
    const copy = new Map((stored.ok ? stored.value : []).map((cell) => [idOf(cell), cell]));
    for (const change of unstored.values()) {
      if (change.scope === scope) copy.set(idOf(change), settle(copy.get(idOf(change)), change));
    }
    if (!scopes.has(scope)) scopes.set(scope, copy);
  });
}

/** The listener is told of what this page did not write. */
export function onCellsChanged(listener: Listener): void {
  listeners.add(listener);
}

/** Stores what closed pages left in the journal, and follows the other tabs from now on. */
export function startCells(): Promise<void> {
  otherTabs.onmessage = ({ data: keys }: MessageEvent<CellKey[]>) =>
    inTurn(async () => {
      const stored = await readCells(keys.filter(([scope]) => scopes.has(scope)));
      if (stored.ok) takeIn(stored.value);
    });
  addEventListener('beforeunload', (event) => {
    if ([...unstored.values()].some((change) => !journalled.has(change))) event.preventDefault();
  });
  for (const change of readJournal()) {
    unstored.set(journalKey(change), change);
    journalled.add(change);
  }
  return storeChanges();
}
