import { type ReactNode, useId, useState } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, TextField } from '../ui/index.ts';
import { saveProtocol } from './save-protocol.ts';
import type { Protocols, Work } from './work.ts';

interface SaveDialogProps {
  readonly work: Work;
  readonly protocols: Protocols;
  readonly onClose: () => void;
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
        onSubmit={(event) => {
          event.preventDefault();
          if (saveProtocol(name, work, protocols)) onClose();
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
