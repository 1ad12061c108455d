import { isObject, type JsonObject, withValueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { parseSource } from '../../../formats/source.ts';
import type { Rename } from '../../../worker/design.ts';
import { edit } from '../../document/edit.ts';
import { useDocument } from '../../document/store.ts';
import { followRename } from '../../fork/follow-rename.ts';
import { kernel } from '../../kernel-client/client.ts';
import { toast } from '../../ui/index.ts';
import type { Model } from '../model.ts';
import { reacts, writeOut } from './changes.ts';

const REDRAWN =
  'The laws are as they were. A seed draws its small variation of them by name, so scores on a seed may move a little.';

interface Answered<T> {
  readonly answer: T;
  /** The text that the answer is for, and the edits that write its default mechanism out. */
  readonly text: string;
  readonly prelude: readonly Edit[];
}

/** Asks the worker about the open world, and again if that has been edited meanwhile. */
async function asked<T>(model: Model, ask: (document: JsonObject) => Promise<T>): Promise<Answered<T> | undefined> {
  const { text, opened } = useDocument.getState();
  const source = parseSource(text);
  if (!source.ok || !isObject(source.value)) return undefined;
  const prelude = reacts(model) ? writeOut({ ...model, document: source.value }) : [];
  const written = prelude.reduce((now, { at, value }) => withValueAt(now, at, value) as JsonObject, source.value);
  const answer = await ask(written);
  const now = useDocument.getState();
  if (now.opened !== opened) return undefined;
  return now.text === text ? { answer, text, prelude } : asked(model, ask);
}

/** Renames a row in the open world as one step of undo, or says why not. */
export async function renameRow(model: Model, rename: Rename): Promise<void> {
  const reply = await asked(model, (document) => kernel.design.rename(document, rename));
  if (!reply) return;
  const { answer: renamed, text, prelude } = reply;
  if (!renamed.ok) toast(`“${rename.from}” was not renamed. ${renamed.reason}`, { tone: 'warn' });
  else if (edit([...prelude, ...renamed.value.edits])) {
    followRename(text, renamed.value.edits);
    if (renamed.value.redrawn) toast(REDRAWN);
  }
}

/** Removes a substance from the open world as one step of undo, or says why not. */
export async function removeSubstance(model: Model, id: string): Promise<void> {
  const reply = await asked(model, (document) => kernel.design.removal(document, id));
  if (!reply) return;
  if (reply.answer.ok) edit([...reply.prelude, ...reply.answer.value]);
  else toast(`“${id}” was not removed. ${reply.answer.reason}`, { tone: 'warn' });
}
