// Saving a run into the world is a step in the bench's history, though it changes the world's text.
import type { Json } from '../../contract/json.ts';
import { setText, useDocument } from '../document/store.ts';
import { toast } from '../ui/toast.tsx';
import { changeTo, update } from './edits.ts';
import { protocolIn, withProtocol } from './protocol-text.ts';
import { useProtocols } from './protocols.ts';
import { useStoredRun } from './store.ts';
import { watchSave } from './undone-save.ts';
import type { Protocols, Work } from './work.ts';

/** False if the world's text could not take it. */
function exchange(name: string, from: Json | undefined, to: Json | undefined, done: string): boolean {
  const text = withProtocol(useDocument.getState().text, name, from, to);
  if (!text.ok) toast(`The world's text must be mended first. ${text.reason}`, { tone: 'danger' });
  else if (text.value === null) toast(`“${name}” has been edited since, and stays as it is.`, { tone: 'warn' });
  else {
    setText(text.value);
    toast(done, { tone: 'ok' });
  }
  return text.ok;
}

/** False if the world's text could not take it. */
export function saveProtocol(name: string, work: Work, protocols: Protocols): boolean {
  const before = useDocument.getState().text;
  const replaced = protocolIn(before, name);
  const undone = replaced ? `“${name}” is as it was.` : `Took “${name}” out of the world.`;
  const redo = (): boolean => exchange(name, replaced, work.actions, `Saved “${name}” in the world.`);
  const undo = (): boolean => exchange(name, work.actions, replaced, undone);
  if (!redo()) return false;
  watchSave(name, work.actions, before);
  // Ahead of the worker's answer, so that the bench never shows what was replaced.
  useProtocols.setState(new Map(protocols).set(name, work.actions), true);
  const seeds = { ...useStoredRun.getState().seeds, [name]: work.seed };
  update({ ...changeTo({ ...work, protocol: name, edited: false }), seeds }, { undo, redo });
  return true;
}
