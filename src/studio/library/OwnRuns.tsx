import { Download, Ellipsis, History, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { deliver } from '../app/inbox.ts';
import { deleteRun, loadRun, renameRun, type StoredRun, saveRun, useStoredRuns } from '../storage/runs.ts';
import { Button, download, Empty, fileStem, IconButton, Menu, Num, toast } from '../ui/index.ts';
import type { ShelfProps } from './Gallery.tsx';
import { savedWhen } from './OwnWorlds.tsx';
import { RenameDialog } from './RenameDialog.tsx';

async function withFile(run: StoredRun, use: (file: Blob) => unknown): Promise<void> {
  const file = await loadRun(run.id);
  if (file.ok) await use(file.value);
  else toast(file.reason, { tone: 'danger' });
}

async function remove(run: StoredRun, file: Blob): Promise<void> {
  const deleted = await deleteRun(run.id);
  if (deleted.ok) toast(`Deleted “${run.name}”.`, { action: { label: 'Undo', run: () => saveRun(run, file) } });
  else toast(deleted.reason, { tone: 'danger' });
}

async function rename(run: StoredRun, name: string): Promise<void> {
  const renamed = await renameRun(run, name);
  if (!renamed.ok) toast(renamed.reason, { tone: 'danger' });
}

export function OwnRuns({ matches, onOpened }: ShelfProps): ReactNode {
  const runs = useStoredRuns().filter(({ name, world }) => matches(name, world));
  const [renaming, setRenaming] = useState<StoredRun | null>(null);
  if (runs.length === 0)
    return (
      <Empty icon={History} title="No runs here">
        Save a run on the Run screen, and replay it from here.
      </Empty>
    );
  return (
    <div className="shelf">
      <table className="table">
        <thead>
          <tr>
            <th>Run</th>
            <th>World</th>
            <th className="number">Steps</th>
            <th className="number">Size</th>
            <th>Saved</th>
            <th>
              <span className="sr-only">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.id}>
              <td>
                <Button
                  variant="ghost"
                  onClick={() => withFile(run, (file) => deliver('trajectory', run.name, file)).then(onOpened)}
                >
                  {run.name}
                </Button>
              </td>
              <td>{run.world}</td>
              <td className="number">{run.steps}</td>
              <td className="number">
                <Num value={run.bytes / 1000} unit="kB" digits={3} />
              </td>
              <td>{savedWhen(run.savedAt)}</td>
              <td className="number">
                <Menu
                  trigger={<IconButton icon={Ellipsis} label={`Actions for ${run.name}`} />}
                  items={[
                    { label: 'Rename', icon: Pencil, onSelect: () => setRenaming(run) },
                    {
                      label: 'Download',
                      icon: Download,
                      onSelect: () => withFile(run, (file) => download(`${fileStem(run.name)}.jsonl`, file)),
                    },
                    'separator',
                    { label: 'Delete', icon: Trash2, onSelect: () => withFile(run, (file) => remove(run, file)) },
                  ]}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {renaming && (
        <RenameDialog
          name={renaming.name}
          onRename={(name) => rename(renaming, name)}
          onClose={() => setRenaming(null)}
        />
      )}
    </div>
  );
}
