import { isObject, type Json, withValueAt } from '../../../contract/json.ts';
import { parseSource } from '../../../formats/source.ts';
import type { Rename, Vocabulary } from '../../../worker/design.ts';
import { edit } from '../../document/edit.ts';
import { useDocument } from '../../document/store.ts';
import { followRename } from '../../fork/follow-rename.ts';
import { kernel } from '../../kernel-client/client.ts';
import { toast } from '../../ui/index.ts';
import { writeOut } from './changes.ts';

const REDRAWN =
  'The laws are as they were. A seed draws its small variation of them by name, so scores on a seed may move a little.';

/** Renames a row in the open world as one step of undo, or says why not. */
export async function renameRow(vocabulary: Vocabulary, rename: Rename): Promise<void> {
  const { text, opened } = useDocument.getState();
  const source = parseSource(text);
  if (!source.ok || !isObject(source.value)) return;
  const prelude = writeOut({ ...vocabulary, document: source.value });
  const written = prelude.reduce((now, { at, value }) => withValueAt(now, at, value) ?? null, source.value as Json);
  const renamed = await kernel.design.rename(written, rename);
  const now = useDocument.getState();
  if (now.opened !== opened) return;
  if (now.text !== text) return renameRow(vocabulary, rename);
  if (!renamed.ok) toast(`“${rename.from}” was not renamed. ${renamed.reason}`, { tone: 'warn' });
  else if (edit([...prelude, ...renamed.value.edits])) {
    followRename(text, renamed.value.edits);
    if (renamed.value.redrawn) toast(REDRAWN);
  }
}
