import { Ellipsis, Flame, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton, Menu } from '../ui/index.ts';
import type { MenuItem } from '../ui/Menu.tsx';
import { EraseDialog } from './EraseDialog.tsx';
import { RenameDialog } from './RenameDialog.tsx';

interface EntryMenuProps {
  readonly name: string;
  /** What stands between Rename and Delete. */
  readonly items: readonly MenuItem[];
  readonly onRename: (name: string) => unknown;
  /** False if storage refused. */
  readonly onDelete: () => Promise<boolean>;
  readonly onErase: () => Promise<void>;
}

/** Storage that is full refuses even a move to the bin. The entry can then be erased, which is what makes room. */
export function EntryMenu({ name, items, onRename, onDelete, onErase }: EntryMenuProps): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'erase' | null>(null);
  const [refused, setRefused] = useState(false);
  const close = (): void => setDialog(null);
  const erase = {
    label: 'Erase…',
    hint: 'Skips the bin, to make room',
    icon: Flame,
    onSelect: () => setDialog('erase'),
  };
  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={`Actions for ${name}`} />}
        items={[
          { label: 'Rename', icon: Pencil, onSelect: () => setDialog('rename') },
          ...items,
          'separator',
          { label: 'Delete', icon: Trash2, onSelect: async () => setRefused(!(await onDelete())) },
          ...(refused ? [erase] : []),
        ]}
      />
      {dialog === 'rename' && <RenameDialog name={name} onRename={onRename} onClose={close} />}
      {dialog === 'erase' && <EraseDialog entries={[{ name, erase: onErase }]} onClose={close} />}
    </>
  );
}
