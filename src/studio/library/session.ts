import { create } from 'zustand';
import { replaceDocument, useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { newId } from '../storage/database.ts';
import { carryWork, loadWork, showWork, startKeeping } from '../storage/kept.ts';
import { readNote, writeNote } from '../storage/notes.ts';
import { newestFirst } from '../storage/use-listing.ts';
import { deleteStoredWorld, listWorlds, renameStoredWorld, type StoredWorld } from '../storage/worlds.ts';
import { toast } from '../ui/toast.tsx';
import { flush, queueSave, recoverDrafts, setDraft, startAutosave, useAutosave } from './autosave.ts';

const FIRST_WORLD = 'first-reaction';
const LAST_OPEN = 'open-world';
const BLANK_WORLD = `{
  "schema_version": "chemworld-studio-world-1",
  "composition_id": "untitled",
  "world_split": "public-dev",
  "components": [],
  "connections": [],
  "task": {}
}
`;

/** Where the open world lives. A bundled world moves into the library with its first edit. */
type Home = { readonly bundled: string; readonly id?: undefined } | { readonly id: string; readonly revision: string };

export const useHome = create<Home>(() => ({ bundled: FIRST_WORLD }));

/** A reload reopens this tab's world, and a new tab the one last used in any. */
function moveTo(home: Home): void {
  useHome.setState(home, true);
  writeNote('sessionStorage', LAST_OPEN, home);
  writeNote('localStorage', LAST_OPEN, home);
}

/** The user's worlds, with those that are not stored yet. */
export async function ownWorlds(): Promise<StoredWorld[]> {
  const { drafts } = useAutosave.getState();
  return newestFirst([...Object.values(drafts), ...(await listWorlds()).filter(({ id }) => !(id in drafts))]);
}

/** What a world's work is kept under. */
function keyOf(home: Home): string {
  return home.id === undefined ? home.bundled : home.id;
}

function isOpen(home: Home): boolean {
  return useDocument.getState().opened > 0 && keyOf(useHome.getState()) === keyOf(home);
}

function show(home: Home, text: string, name: string): void {
  moveTo(home);
  showWork(keyOf(home));
  replaceDocument(text, name);
}

/** Opening the world that is open changes nothing. */
async function open(home: Home, text: string, name: string): Promise<void> {
  await loadWork(keyOf(home));
  if (!isOpen(home)) show(home, text, name);
}

export function openOwnWorld({ id, revision, text, name }: StoredWorld): Promise<void> {
  return open({ id, revision }, text, name);
}

/** Opens text as a new world of the library. Nothing is overwritten. */
export function openWorld(text: string, name = 'Untitled'): void {
  const home = { id: newId(), revision: '' };
  queueSave({ ...home, text, name });
  show(home, text, name);
}

/** Opens a file's or a link's world. One that the library already holds, to the letter, is not added twice. */
export async function receiveWorld(text: string, name: string): Promise<void> {
  const twin = (await ownWorlds()).find((world) => world.text === text);
  if (twin) await openOwnWorld(twin);
  else openWorld(text, name);
}

export function openBlankWorld(): void {
  openWorld(BLANK_WORLD);
}

export async function openBundledWorld(id: string): Promise<void> {
  const text = await kernel.summaries.bundledText(id);
  await open({ bundled: id }, text ?? BLANK_WORLD, id);
}

export async function duplicateWorld({ name, text }: StoredWorld): Promise<void> {
  queueSave({ id: newId(), revision: '', text, name: `${name} copy` });
  await flush();
}

export async function renameWorld(id: string, name: string): Promise<void> {
  await flush();
  const draft = useAutosave.getState().drafts[id];
  if (draft) setDraft(id, { ...draft, name });
  if (useHome.getState().id === id) useDocument.setState({ name });
  const renamed = await renameStoredWorld(id, name);
  if (!renamed.ok) toast(renamed.reason, { tone: 'danger' });
}

export async function deleteWorld(world: StoredWorld): Promise<void> {
  const wasOpen = useHome.getState().id === world.id;
  if (wasOpen) await openBundledWorld(FIRST_WORLD);
  await flush();
  setDraft(world.id, null);
  const deleted = await deleteStoredWorld(world.id);
  if (!deleted.ok) toast(deleted.reason, { tone: 'danger' });
  const restore = (): void => {
    queueSave(world);
    if (wasOpen) void openOwnWorld(world);
  };
  toast(`Deleted “${world.name}”.`, { action: { label: 'Undo', run: restore } });
}

function saveEdit(text: string, name: string): void {
  const home = useHome.getState();
  const place = home.id === undefined ? { id: newId(), revision: '' } : home;
  if (place !== home) {
    moveTo(place);
    carryWork(place.id);
  }
  queueSave({ ...place, text, name });
}

function followSave(draft: StoredWorld, { id, revision, name }: StoredWorld): void {
  if (id !== draft.id)
    toast(`“${draft.name}” was changed in another tab. Both are kept: this tab's is now “${name}”.`, { tone: 'warn' });
  if (useHome.getState().id !== draft.id) return;
  moveTo({ id, revision });
  if (id !== draft.id) carryWork(id);
  useDocument.setState({ name });
}

/** Starts autosave, and takes up what the last visit left unsaved. */
export async function startSession(): Promise<void> {
  const last = readNote<Home>('sessionStorage', LAST_OPEN) ?? readNote<Home>('localStorage', LAST_OPEN);
  if (last) useHome.setState(last, true);
  useDocument.subscribe((now, before) => {
    if (now.opened === before.opened && now.text !== before.text) saveEdit(now.text, now.name);
  });
  startAutosave(followSave);
  await Promise.all([recoverDrafts(), startKeeping()]);
}

export async function openLastWorld(): Promise<void> {
  const home = useHome.getState();
  if (home.id === undefined) return openBundledWorld(home.bundled);
  const world = (await ownWorlds()).find(({ id }) => id === home.id);
  return world ? openOwnWorld(world) : openBundledWorld(FIRST_WORLD);
}

/** Opens the world whose work is kept under this key. */
export async function openWorldByKey(key: string): Promise<void> {
  const world = (await ownWorlds()).find(({ id }) => id === key);
  if (world) await openOwnWorld(world);
  else if (await kernel.summaries.bundledText(key)) await openBundledWorld(key);
}
