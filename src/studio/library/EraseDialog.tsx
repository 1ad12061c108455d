import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Button } from '../ui/index.ts';

export interface Erasable {
  readonly name: string;
  erase(): Promise<void>;
}

interface EraseDialogProps {
  readonly entries: readonly Erasable[];
  readonly onClose: () => void;
}

export function EraseDialog({ entries, onClose }: EraseDialogProps): ReactNode {
  async function erase(): Promise<void> {
    onClose();
    for (const entry of entries) await entry.erase();
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title={entries.length === 1 ? `Erase “${entries[0].name}”?` : `Erase all ${entries.length} entries of the bin?`}
      description="This cannot be undone. A world takes its unsaved runs, forks and reports with it."
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" onClick={erase}>
            Erase for good
          </Button>
        </>
      }
    />
  );
}
