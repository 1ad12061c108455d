// Runs that do not come from a file: the library's, and examples made on the spot.
import type { Result } from '../../contract/result.ts';
import type { PlantedEdit } from '../../worker/replay.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { loadRun, type StoredRun } from '../storage/runs.ts';
import { messageOf, toast } from '../ui/index.ts';
import { addSource, type Source } from './opened.ts';
import { show } from './store.ts';

export const EXAMPLES: readonly { readonly edit: PlantedEdit; readonly label: string }[] = [
  { edit: 'action', label: 'One action edited' },
  { edit: 'score', label: 'Score set to 0.99' },
  { edit: 'last_bit', label: 'One last bit changed' },
  { edit: 'removed_step', label: 'One step removed' },
  { edit: 'none', label: 'Untouched' },
];

/** Passes the file on, or tells the user why there is none. */
export function withFile(coming: Promise<Result<Blob>>, take: (file: Blob) => void): void {
  const refuse = (reason: string): void => void toast(reason, { tone: 'danger' });
  coming.then(
    (file) => (file.ok ? take(file.value) : refuse(file.reason)),
    (error) => refuse(messageOf(error)),
  );
}

export function withStored(run: StoredRun, take: (source: Source) => void): void {
  withFile(loadRun(run.id), (file) => addSource({ name: run.name, file, runId: run.id }).then(take));
}

export function showExample({ edit, label }: (typeof EXAMPLES)[number]): void {
  const { text, name } = useDocument.getState();
  withFile(kernel.replay.example(text, edit), (file) =>
    addSource({ name: `${name}, ${label.toLowerCase()}`, file }).then(show),
  );
}
