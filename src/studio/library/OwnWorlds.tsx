import { Copy, Download, FolderHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { useListing } from '../storage/use-listing.ts';
import type { StoredWorld } from '../storage/worlds.ts';
import { Empty } from '../ui/index.ts';
import { useAutosave } from './autosave.ts';
import { EntryMenu } from './EntryMenu.tsx';
import { downloadText } from './exports.ts';
import { type ShelfProps, WorldCard } from './Gallery.tsx';
import { deleteWorld, duplicateWorld, eraseWorld, renameWorld } from './manage.ts';
import { openOwnWorld, ownWorlds, useHome } from './session.ts';

export function savedWhen(savedAt: number): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function OwnWorld({ world, onOpened }: { readonly world: StoredWorld; readonly onOpened: () => void }): ReactNode {
  const { value: summary } = useWorkerQuery(() => kernel.summaries.summarize(world.text), [world.text]);
  const isOpen = useHome((home) => home.id === world.id);
  const unsaved = useAutosave(({ drafts }) => world.id in drafts);
  const open = (): Promise<void> => openOwnWorld(useAutosave.getState().drafts[world.id] ?? world).then(onOpened);
  const menu = (
    <EntryMenu
      name={world.name}
      items={[
        { label: 'Duplicate', icon: Copy, onSelect: () => duplicateWorld(world) },
        { label: 'Download', icon: Download, onSelect: () => downloadText(world) },
      ]}
      onRename={(name) => renameWorld(world, name)}
      onDelete={() => deleteWorld(world)}
      onErase={() => eraseWorld(world)}
    />
  );
  const note = `${isOpen ? 'Open now · ' : ''}${unsaved ? 'Not saved' : `Saved ${savedWhen(world.savedAt)}`}`;
  return <WorldCard name={world.name} summary={summary} note={note} actions={menu} onOpen={open} />;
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
