import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, TextField } from '../ui/index.ts';

interface RenameDialogProps {
  readonly name: string;
  readonly onRename: (name: string) => unknown;
  readonly onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactNode {
  const [typed, setTyped] = useState(name);
  function submit(): void {
    onRename(typed.trim());
    onClose();
  }
  return (
    <Dialog open onClose={onClose} title={`Rename “${name}”`}>
      <form className="stack" action={submit}>
        <TextField label="Name" value={typed} onChange={setTyped} maxLength={200} />
        <Button type="submit" variant="primary" disabled={typed.trim() === ''}>
          Rename
        </Button>
      </form>
    </Dialog>
  );
}
