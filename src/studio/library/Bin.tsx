import { Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listRuns } from '../storage/runs.ts';
import { useListing } from '../storage/use-listing.ts';
import { listWorlds } from '../storage/worlds.ts';
import { Button, Empty } from '../ui/index.ts';
import { type Erasable, EraseDialog } from './EraseDialog.tsx';
import type { ShelfProps } from './Gallery.tsx';
import { eraseRun, eraseWorld, restoreRun, restoreWorld } from './manage.ts';
import { savedWhen } from './OwnWorlds.tsx';

interface Binned extends Erasable {
  readonly id: string;
  readonly kind: 'World' | 'Run';
  readonly deletedAt: number;
  restore(): void;
}

async function listBin(): Promise<Binned[]> {
  function binned<T extends { id: string; name: string; deletedAt?: number }>(
    kind: Binned['kind'],
    entries: readonly T[],
    restore: (entry: T) => void,
    erase: (entry: T) => Promise<void>,
  ): Binned[] {
    return entries.flatMap((entry) => {
      const { id, name, deletedAt } = entry;
      return deletedAt ? { id, name, kind, deletedAt, restore: () => restore(entry), erase: () => erase(entry) } : [];
    });
  }
  return [
    ...binned('World', await listWorlds(), restoreWorld, eraseWorld),
    ...binned('Run', await listRuns(), restoreRun, eraseRun),
  ].sort((a, b) => b.deletedAt - a.deletedAt);
}

export function Bin({ matches }: ShelfProps): ReactNode {
  const all = useListing(listBin);
  const entries = all.filter(({ name }) => matches(name));
  const [erasing, setErasing] = useState<readonly Erasable[] | null>(null);
  if (entries.length === 0) {
    return (
      <Empty icon={Trash2} title={all.length === 0 ? 'The bin is empty' : 'Nothing in the bin matches'}>
        A world or a run that you delete stays here until you erase it.
      </Empty>
    );
  }
  return (
    <div className="shelf">
      <div className="row">
        <p className="grow muted">These stay until you erase them.</p>
        <Button icon={Trash2} onClick={() => setErasing(all)}>
          Empty the bin
        </Button>
      </div>
      <ul className="bin">
        {entries.map((entry) => (
          <li key={entry.id} className="row">
            <div className="grow">
              <strong>{entry.name}</strong>
              <p className="muted">
                {entry.kind} · Deleted {savedWhen(entry.deletedAt)}
              </p>
            </div>
            <Button icon={Undo2} aria-label={`Restore ${entry.name}`} onClick={entry.restore}>
              Restore
            </Button>
            <Button variant="ghost" aria-label={`Erase ${entry.name}`} onClick={() => setErasing([entry])}>
              Erase
            </Button>
          </li>
        ))}
      </ul>
      {erasing && <EraseDialog entries={erasing} onClose={() => setErasing(null)} />}
    </div>
  );
}
