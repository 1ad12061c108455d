import { Download, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { deliverAll } from '../app/inbox.ts';
import { loadRun, type StoredRun, useStoredRuns } from '../storage/runs.ts';
import { Button, download, Empty, fileStem, Num, toast } from '../ui/index.ts';
import { EntryMenu } from './EntryMenu.tsx';
import type { ShelfProps } from './Gallery.tsx';
import { deleteRun, eraseRun, renameRun } from './manage.ts';
import { savedWhen } from './OwnWorlds.tsx';

async function withFile(run: StoredRun, use: (file: Blob) => unknown): Promise<void> {
  const file = await loadRun(run.id);
  if (file.ok) await use(file.value);
  else toast(file.reason, { tone: 'danger' });
}

export function OwnRuns({ matches, onOpened }: ShelfProps): ReactNode {
  const runs = useStoredRuns().filter(({ name, world }) => matches(name, world));
  if (runs.length === 0)
    return (
      <Empty icon={History} title="No runs here">
        Save a run on the Run screen, and replay it from here.
      </Empty>
    );
  return (
    <div className="shelf">
      <table className="table own-runs">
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
                  onClick={() =>
                    withFile(run, (file) =>
                      deliverAll([{ kind: 'trajectory', name: run.name, file, text: '', runId: run.id, sent: true }]),
                    ).then(onOpened)
                  }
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
                <EntryMenu
                  name={run.name}
                  items={[
                    {
                      label: 'Download',
                      icon: Download,
                      onSelect: () => withFile(run, (file) => download(`${fileStem(run.name)}.jsonl`, file)),
                    },
                  ]}
                  onRename={(name) => renameRun(run, name)}
                  onDelete={() => deleteRun(run)}
                  onErase={() => eraseRun(run)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
