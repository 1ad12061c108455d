import { type ReactNode, useId, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import { useDocument } from '../document/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, TextField, toast } from '../ui/index.ts';
import { changeTo, update } from './edits.ts';
import { useProtocols } from './protocols.ts';
import { useStoredRun } from './store.ts';
import { watchSave } from './undone-save.ts';
import type { Protocols, Work } from './work.ts';

interface SaveDialogProps {
  readonly work: Work;
  readonly protocols: Protocols;
  readonly onClose: () => void;
}

/** False if the world's text could not take it. */
async function saveProtocol(name: string, work: Work, protocols: Protocols): Promise<boolean> {
  const { edit } = await import('../document/edit.ts');
  const replaced = protocols.get(name);
  const write = (value: readonly Json[] | undefined, done: string): boolean => {
    if (!edit([{ at: ['protocols', name], value }])) return false;
    toast(done, { tone: 'ok' });
    return true;
  };
  const redo = (): boolean => write(work.actions, `Saved “${name}” in the world.`);
  const undo = (): boolean =>
    write(replaced, replaced ? `“${name}” is as it was.` : `Took “${name}” out of the world.`);
  const before = useDocument.getState().text;
  if (!redo()) return false;
  watchSave(name, work.actions, before);
  // Ahead of the worker's answer, so that the bench never shows what was replaced.
  useProtocols.setState(new Map(protocols).set(name, work.actions), true);
  const seeds = { ...useStoredRun.getState().seeds, [name]: work.seed };
  update({ ...changeTo({ ...work, protocol: name, edited: false }), seeds }, { undo, redo });
  return true;
}

export default function SaveDialog({ work, protocols, onClose }: SaveDialogProps): ReactNode {
  const [typed, setTyped] = useState(work.protocol ?? `protocol-${protocols.size + 1}`);
  const form = useId();
  const name = typed.trim();
  return (
    <Dialog
      open
      onClose={onClose}
      title="Save into the world"
      description="The actions become a protocol in the world’s file, and go wherever it is shared, except in a student link."
      footer={
        <Button type="submit" form={form} variant="primary" disabled={name === ''}>
          {protocols.has(name) ? 'Replace' : 'Save'}
        </Button>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={async (event) => {
          event.preventDefault();
          if (await saveProtocol(name, work, protocols)) onClose();
        }}
      >
        <TextField
          label="Protocol name"
          value={typed}
          onChange={setTyped}
          hint={protocols.has(name) && 'The world has a protocol of this name. Type another to keep both.'}
        />
        <p className="muted">
          The seed is not saved in the file. This browser remembers seed {work.seed} with the protocol, and a link to
          the run carries it.
        </p>
      </form>
    </Dialog>
  );
}
