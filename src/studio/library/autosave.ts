import { create } from 'zustand';
import { PAGE } from '../storage/ids.ts';
import { noteKeys, readNote, removeNote, writeNote } from '../storage/notes.ts';
import { type StoredWorld, saveWorld } from '../storage/worlds.ts';

const DELAY_MS = 250;
const RESCUE = 'unsaved:';

interface Autosave {
  /** Worlds whose latest text is not stored yet, by id. They stay here, and in the library, until it is. */
  readonly drafts: Readonly<Record<string, StoredWorld>>;
  /** Why the last save failed. */
  readonly failure: string | null;
}

export const useAutosave = create<Autosave>(() => ({ drafts: {}, failure: null }));

type SavedListener = (draft: StoredWorld, saved: StoredWorld, wasErased: boolean) => void;

let onSaved: SavedListener = () => {};
let timer: ReturnType<typeof setTimeout> | undefined;
let saving = Promise.resolve();

export function setDraft(id: string, draft: StoredWorld | null): void {
  const { [id]: _replaced, ...others } = useAutosave.getState().drafts;
  useAutosave.setState({ drafts: draft ? { ...others, [id]: draft } : others });
  if (!draft) removeNote('localStorage', RESCUE + id);
}

export function queueSave(world: Pick<StoredWorld, 'id' | 'name' | 'text' | 'revision'>): void {
  setDraft(world.id, { ...world, writer: PAGE, savedAt: Date.now() });
  timer ??= setTimeout(flush, DELAY_MS);
}

async function saveDrafts(): Promise<void> {
  let failure: string | null = null;
  for (const draft of Object.values(useAutosave.getState().drafts)) {
    const result = await saveWorld(draft);
    if (!result.ok) {
      failure = result.reason;
      continue;
    }
    const { saved, wasErased } = result.value;
    const { id, name, revision } = saved;
    const latest = useAutosave.getState().drafts[draft.id];
    setDraft(draft.id, null);
    if (latest && latest !== draft) queueSave({ id, name, revision, text: latest.text });
    onSaved(draft, saved, wasErased);
  }
  if (failure) rescueDrafts();
  useAutosave.setState({ failure });
}

/** Saves now, after any save that is under way. */
export function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  saving = saving.then(saveDrafts);
  return saving;
}

/** A closing page cannot wait for IndexedDB, so its drafts are left in Web Storage. False if any is not. */
function rescueDrafts(): boolean {
  return Object.values(useAutosave.getState().drafts)
    .map((draft) => writeNote('localStorage', RESCUE + draft.id, draft))
    .every(Boolean);
}

/** Takes up the drafts that closed pages left. */
export function recoverDrafts(): Promise<void> {
  const left = noteKeys('localStorage', RESCUE).flatMap((key) => readNote<StoredWorld>('localStorage', key) ?? []);
  useAutosave.setState({ drafts: Object.fromEntries(left.map((draft) => [draft.id, draft])) });
  return flush();
}

export function startAutosave(listener: SavedListener): void {
  onSaved = listener;
  document.addEventListener('visibilitychange', flush);
  addEventListener('pagehide', rescueDrafts);
  addEventListener('beforeunload', (event) => {
    if (!rescueDrafts()) event.preventDefault();
  });
}
