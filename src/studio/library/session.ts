// Which world is open, and the ways to open another.
import { create } from 'zustand';
import { fail, ok, type Result } from '../../contract/result.ts';
import { useFlags } from '../app/flags.ts';
import { replaceDocument, useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { newId } from '../storage/ids.ts';
import { loadWork, showWork } from '../storage/kept.ts';
import { readNote, writeNote } from '../storage/notes.ts';
import { newestFirst } from '../storage/use-listing.ts';
import { listWorlds, type StoredWorld } from '../storage/worlds.ts';
import { flush, queueSave, useAutosave } from './autosave.ts';

export const FIRST_WORLD = 'ester-hydrolysis';
const LAST_OPEN = 'open-world';
const LAST_OPEN_AS_STUDENT = 'open-student-world';
/** No seed varies its laws, so that constants hold as they are typed. */
const BLANK_WORLD = `{
  "schema_version": "chemworld-studio-world-2",
  "composition_id": "Untitled",
  "world_split": "public-dev",
  "components": [],
  "connections": [],
  "shelf": {
    "water": {},
    "ethanol": {}
  },
  "task": {},
  "laws": {
    "instance": { "spread": 0 }
  }
}
`;

/** Where the open world lives. A bundled world moves into the library with its first edit. */
type Home =
  | { readonly bundled: string; readonly id?: undefined }
  /** `deleted` is set if another tab has deleted it. */
  | { readonly id: string; readonly revision: string; readonly deleted?: true };

export const useHome = create<Home>(() => ({ bundled: FIRST_WORLD }));

/** The student view notes its world apart, so that the plain address does not open it with its laws showing. */
function noteOfView(): string {
  return useFlags.getState().student ? LAST_OPEN_AS_STUDENT : LAST_OPEN;
}

/** Finds the world last used, once the view is known. A tab that changes view takes its world along. */
export function recallHome(): void {
  const noted = (area: 'sessionStorage' | 'localStorage'): Home | undefined =>
    readNote(area, noteOfView()) ?? readNote(area, LAST_OPEN);
  const home = noted('sessionStorage') ?? noted('localStorage');
  if (home) useHome.setState(home, true);
  useFlags.subscribe((now, before) => {
    if (now.student !== before.student) writeNote('sessionStorage', noteOfView(), useHome.getState());
  });
}

/** A reload reopens this tab's world, and a new tab the one last used in any. */
export function moveTo(home: Home): void {
  useHome.setState(home, true);
  writeNote('sessionStorage', noteOfView(), home);
  writeNote('localStorage', noteOfView(), home);
}

/** The user's worlds, with those that are not stored yet. */
export async function ownWorlds(): Promise<StoredWorld[]> {
  const { drafts } = useAutosave.getState();
  return newestFirst([
    ...Object.values(drafts),
    ...(await listWorlds()).filter(({ id, deletedAt }) => !deletedAt && !(id in drafts)),
  ]);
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

/**
 * Opens a file's or a link's world. One that the library already holds, to the letter, is not added twice. Gives the
 * name that it has in the library, or why it could not be stored. It is open either way.
 */
export async function receiveWorld(text: string, name: string): Promise<Result<string>> {
  const twin = (await ownWorlds()).find((world) => world.text === text);
  if (twin) await openOwnWorld(twin);
  else openWorld(text, name);
  const key = keyOf(useHome.getState());
  await flush();
  const { drafts, failure } = useAutosave.getState();
  return failure && key in drafts ? fail(failure) : ok(useDocument.getState().name);
}

export function openBlankWorld(): void {
  openWorld(BLANK_WORLD);
}

export async function openBundledWorld(id: string): Promise<void> {
  const text = await kernel.summaries.bundledText(id);
  await open({ bundled: id }, text ?? BLANK_WORLD, id);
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
