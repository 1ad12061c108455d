import { applyEdits, type Edit } from '../../formats/edit.ts';
import { toast } from '../ui/toast.tsx';
import { setText, useDocument } from './store.ts';

/** Edits the open world as one undo step and keeps the rest of its text. If it cannot, it says why and gives false. */
export function edit(edits: readonly Edit[], options?: { readonly typing?: boolean }): boolean {
  const edited = applyEdits(useDocument.getState().text, edits);
  if (edited.ok) setText(edited.value, options);
  else toast(`The world's text must be mended first. ${edited.reason}`, { tone: 'danger' });
  return edited.ok;
}
