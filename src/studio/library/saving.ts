// Keeps the open world and its entry in the library in step, whichever of them changes.
import { setText, useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { newId } from '../storage/ids.ts';
import { carryWork, storeWorkAgain } from '../storage/kept.ts';
import { onLibraryChangedElsewhere } from '../storage/library-changes.ts';
import { readStoredWorld, renameStoredWorld, type StoredWorld } from '../storage/worlds.ts';
import { toast } from '../ui/toast.tsx';
import { flush, queueSave, recoverDrafts, startAutosave, useAutosave } from './autosave.ts';
import { moveTo, useHome } from './session.ts';

/** True while the text is being set to what another tab has stored. */
let adopting = false;
/** The `composition_id` that the open world's text last had. */
let title: Promise<string | undefined> = Promise.resolve(undefined);

let renaming: Promise<void> = Promise.resolve();

function titleOf(text: string): Promise<string | undefined> {
  return kernel.summaries.titleOf(text).catch(() => undefined);
}

function saveEdit(text: string, name: string): void {
  const home = useHome.getState();
  const place = home.id === undefined ? { id: newId(), revision: '' } : { id: home.id, revision: home.revision };
  if (place.id !== home.id) {
    moveTo(place);
    carryWork(place.id);
  }
  queueSave({ ...place, text, name });
}

/** An edit of the `composition_id` renames the world, as a rename edits the `composition_id`. */
async function followTitle({ id, name, text }: StoredWorld): Promise<void> {
  const [earlier, latest] = [title, titleOf(text)];
  title = latest.then((now) => now ?? earlier);
  const [before, now] = await Promise.all([earlier, latest]);
  if (before === undefined || now === undefined || now === before || now === name) return;
  const renamed = await renameStoredWorld(id, now);
  if (renamed.ok && useHome.getState().id === id) useDocument.setState({ name: now });
}

function followSave(draft: StoredWorld, saved: StoredWorld, wasErased: boolean): void {
  const { id, revision, name } = saved;
  if (wasErased) storeWorkAgain(id);
  if (id !== draft.id)
    toast(`“${draft.name}” was changed in another tab. Both are kept: this tab's is now “${name}”.`, { tone: 'warn' });
  if (useHome.getState().id !== draft.id) return;
  moveTo({ id, revision });
  if (useDocument.getState().opened === 0) return;
  if (id !== draft.id) carryWork(id);
  useDocument.setState({ name });
  renaming = followTitle(saved);
}

/** An edit that is not saved yet stays. Saving it will find the conflict, and keep both. */
async function followOtherTab(): Promise<void> {
  const home = useHome.getState();
  if (home.id === undefined || useDocument.getState().opened === 0) return;
  const { id } = home;
  const stored = await readStoredWorld(id);
  if (!stored.ok || id in useAutosave.getState().drafts) return;
  if (useHome.getState() !== home) return followOtherTab();
  if (!stored.value || stored.value.deletedAt) {
    const message = `“${useDocument.getState().name}” was deleted in another tab. An edit here saves it again.`;
    if (!home.deleted) toast(message, { tone: 'warn' });
    return useHome.setState({ ...home, deleted: true }, true);
  }
  const { revision, name, text } = stored.value;
  if (revision !== home.revision || home.deleted) useHome.setState({ id, revision }, true);
  if (name !== useDocument.getState().name) useDocument.setState({ name });
  if (text === useDocument.getState().text) return;
  title = titleOf(text);
  adopting = true;
  setText(text);
  adopting = false;
}

/** The open world as it goes into a file, under the name that the library shows. Its stored text stays as it is. */
export async function outgoingWorld(): Promise<{ readonly name: string; readonly text: string }> {
  await flush();
  await renaming;
  const { name, text } = useDocument.getState();
  return { name, text: await kernel.files.named(text, name) };
}

/** Starts autosave, and takes up what the last visit left unsaved. */
export function startSaving(): Promise<void> {
  useDocument.subscribe((now, before) => {
    if (now.opened !== before.opened) {
      title = titleOf(now.text);
      void followOtherTab();
    } else if (now.text !== before.text && !adopting) saveEdit(now.text, now.name);
  });
  onLibraryChangedElsewhere(followOtherTab);
  startAutosave(followSave);
  return recoverDrafts();
}
