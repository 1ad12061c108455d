import { Copy, Download, Ellipsis, FolderHeart, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { useListing } from '../storage/use-listing.ts';
import type { StoredWorld } from '../storage/worlds.ts';
import { Empty, IconButton, Menu } from '../ui/index.ts';
import { useAutosave } from './autosave.ts';
import { downloadText } from './exports.ts';
import { type ShelfProps, WorldCard } from './Gallery.tsx';
import { RenameDialog } from './RenameDialog.tsx';
import { deleteWorld, duplicateWorld, openOwnWorld, ownWorlds, renameWorld, useHome } from './session.ts';

export function savedWhen(savedAt: number): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function OwnWorld({ world, onOpened }: { readonly world: StoredWorld; readonly onOpened: () => void }): ReactNode {
  const { value: summary } = useWorkerQuery(() => kernel.summaries.summarize(world.text), [world.text]);
  const isOpen = useHome((home) => home.id === world.id);
  const unsaved = useAutosave(({ drafts }) => world.id in drafts);
  const [renaming, setRenaming] = useState(false);
  function open(): void {
    openOwnWorld(useAutosave.getState().drafts[world.id] ?? world);
    onOpened();
  }
  const menu = (
    <Menu
      trigger={<IconButton icon={Ellipsis} label={`Actions for ${world.name}`} />}
      items={[
        { label: 'Rename', icon: Pencil, onSelect: () => setRenaming(true) },
        { label: 'Duplicate', icon: Copy, onSelect: () => duplicateWorld(world) },
        { label: 'Download', icon: Download, onSelect: () => downloadText(world) },
        'separator',
        { label: 'Delete', icon: Trash2, onSelect: () => deleteWorld(world) },
      ]}
    />
  );
  const note = `${isOpen ? 'Open now · ' : ''}${unsaved ? 'Not saved' : `Saved ${savedWhen(world.savedAt)}`}`;
  return (
    <>
      <WorldCard name={world.name} summary={summary} note={note} actions={menu} onOpen={open} />
      {renaming && (
        <RenameDialog
          name={world.name}
          onRename={(name) => renameWorld(world.id, name)}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

export function OwnWorlds({ matches, onOpened }: ShelfProps): ReactNode {
  const worlds = useListing(ownWorlds).filter(({ name }) => matches(name));
  if (worlds.length === 0) {
    return (
      <Empty icon={FolderHeart} title="No worlds here">
        A world that you start, open or edit is saved in this browser as you work.
      </Empty>
    );
  }
  return (
    <ul className="shelf world-cards">
      {worlds.map((world) => (
        <OwnWorld key={world.id} world={world} onOpened={onOpened} />
      ))}
    </ul>
  );
}
