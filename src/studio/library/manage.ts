// Renaming, duplicating, deleting, restoring and erasing the user's worlds and runs. Each says what came of it.
import { fail, type Result } from '../../contract/result.ts';
import { setText, useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { dropOrdersOf } from '../kernel-client/jobs.ts';
import { newId } from '../storage/ids.ts';
import { copyWork, loadWork } from '../storage/kept.ts';
import { changeRun, eraseStoredRun, type StoredRun } from '../storage/runs.ts';
import {
  binStoredWorld,
  eraseStoredWorld,
  freeName,
  renameStoredWorld,
  restoreStoredWorld,
  type StoredWorld,
} from '../storage/worlds.ts';
import { toast, withdraw } from '../ui/toast.tsx';
import { flush, queueSave, setDraft, useAutosave } from './autosave.ts';
import { FIRST_WORLD, openBundledWorld, openOwnWorld, ownWorlds, useHome } from './session.ts';

/** Says why, if it was not done. */
function wasDone<T>(result: Result<T>, name: string, done: string): result is Result<T> & { ok: true } {
  if (!result.ok) toast(`${result.reason} “${name}” was not ${done}.`, { tone: 'danger' });
  return result.ok;
}

function offerUndo({ id, name }: StoredWorld | StoredRun, undo: () => void): void {
  toast(`Deleted “${name}”. It is in the library's bin.`, { about: id, action: { label: 'Undo', run: undo } });
}

function isOpen({ id }: StoredWorld): boolean {
  return useHome.getState().id === id;
}

export async function duplicateWorld({ id, name, text }: StoredWorld): Promise<void> {
  const copy = freeName(`${name} copy`, await ownWorlds());
  const titled = await kernel.files.withTitle(text, copy);
  const copyId = newId();
  await loadWork(id);
  queueSave({ id: copyId, revision: '', text: titled.ok ? titled.value : text, name: copy });
  copyWork(id, copyId);
  await flush();
}

/** The name goes into the text too, so that a file carries it. */
export async function renameWorld(world: StoredWorld, name: string): Promise<void> {
  await flush();
  const renamed = await renameStoredWorld(world.id, name);
  if (!wasDone(renamed, world.name, 'renamed')) return;
  const latest = { ...(useAutosave.getState().drafts[world.id] ?? renamed.value ?? world), name };
  if (isOpen(world)) useDocument.setState({ name });
  const titled = await kernel.files.withTitle(isOpen(world) ? useDocument.getState().text : latest.text, name);
  if (!titled.ok)
    toast(`The text does not parse, so a file of it still has the old name. ${titled.reason}`, { tone: 'warn' });
  else if (isOpen(world)) setText(titled.value);
  else queueSave({ ...latest, text: titled.value });
  await flush();
}

/** False if storage refused. The world is then as it was. */
export async function deleteWorld(world: StoredWorld): Promise<boolean> {
  await flush();
  const { drafts, failure } = useAutosave.getState();
  const binned = world.id in drafts && failure ? fail(failure) : await binStoredWorld(world.id);
  if (!wasDone(binned, world.name, 'deleted')) return false;
  const wasOpen = isOpen(world);
  if (wasOpen) await openBundledWorld(FIRST_WORLD);
  offerUndo(world, () => restoreWorld(world, wasOpen));
  return true;
}

export async function restoreWorld(world: StoredWorld, reopen = false): Promise<void> {
  const restored = await restoreStoredWorld(world.id);
  if (!wasDone(restored, world.name, 'restored')) return;
  withdraw(world.id);
  if (!restored.value) return toast(`“${world.name}” was erased, and cannot be restored.`, { tone: 'warn' });
  const { name } = restored.value;
  if (name !== world.name) toast(`Another world is called “${world.name}”, so this one is now “${name}”.`);
  if (reopen) await openOwnWorld(restored.value);
}

export async function eraseWorld(world: StoredWorld): Promise<void> {
  if (!wasDone(await eraseStoredWorld(world.id), world.name, 'erased')) return;
  withdraw(world.id);
  setDraft(world.id, null);
  dropOrdersOf(world.id);
  if (isOpen(world)) await openBundledWorld(FIRST_WORLD);
}

export async function renameRun(run: StoredRun, name: string): Promise<void> {
  wasDone(await changeRun(run.id, { name }), run.name, 'renamed');
}

/** False if storage refused. */
export async function deleteRun(run: StoredRun): Promise<boolean> {
  const binned = wasDone(await changeRun(run.id, { deletedAt: Date.now() }), run.name, 'deleted');
  if (binned) offerUndo(run, () => restoreRun(run));
  return binned;
}

export async function restoreRun(run: StoredRun): Promise<void> {
  const restored = await changeRun(run.id, { deletedAt: undefined });
  if (!wasDone(restored, run.name, 'restored')) return;
  withdraw(run.id);
  if (!restored.value) toast(`“${run.name}” was erased, and cannot be restored.`, { tone: 'warn' });
}

export async function eraseRun(run: StoredRun): Promise<void> {
  if (wasDone(await eraseStoredRun(run.id), run.name, 'erased')) withdraw(run.id);
}
