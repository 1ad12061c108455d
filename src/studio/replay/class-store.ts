// The class table. Its files are checked on the pool, and go on being checked while another screen is shown.
import { create } from 'zustand';
import { fail, type Result } from '../../contract/result.ts';
import type { Checked } from '../../worker/replay.ts';
import { useDocument } from '../document/store.ts';
import { pool } from '../kernel-client/pool.ts';
import { messageOf } from '../ui/index.ts';
import { addSource, closeAll, type Source, show, useReplay } from './store.ts';

interface ClassState {
  readonly members: readonly Source[];
  /** By the source's key. */
  readonly results: Readonly<Record<string, Result<Checked>>>;
  readonly job: AbortController | null;
}

export const useClass = create<ClassState>(() => ({ members: [], results: {}, job: null }));

export function stopChecking(): void {
  useClass.getState().job?.abort();
  useClass.setState({ job: null });
}

/** Checks the files that have no result yet. */
export async function checkClass(): Promise<void> {
  stopChecking();
  const job = new AbortController();
  const { members, results } = useClass.getState();
  const worldText = useDocument.getState().text;
  const enter = ({ key }: Source, result: Result<Checked>): void => {
    if (!job.signal.aborted) useClass.setState((state) => ({ results: { ...state.results, [key]: result } }));
  };
  useClass.setState({ job });
  await pool
    .map(
      members.filter(({ key }) => !(key in results)),
      async (worker, source) => {
        // A file that kills its worker gets a row that says so, and the others go on.
        const result = await worker.replay.check(source.file, worldText).catch((error) => {
          enter(source, fail(messageOf(error)));
          throw error;
        });
        enter(source, result);
      },
      { signal: job.signal },
    )
    .then(
      () => useClass.getState().job === job && stopChecking(),
      () => job.signal.aborted || checkClass(),
    );
}

/** One file is replayed. Several make the class table, which takes any more that come while it is shown. */
export function openRuns(files: readonly { readonly name: string; readonly file: Blob }[]): void {
  const sources = files.map(({ name, file }) => addSource(name, file));
  if (sources.length === 1 && useReplay.getState().view === 'run') show(sources[0]);
  else if (sources.length > 0) {
    useClass.setState(({ members }) => ({ members: [...members, ...sources] }));
    useReplay.setState({ view: 'class' });
    void checkClass();
  }
}

export function openPicked(files: readonly File[]): void {
  openRuns(files.map((file) => ({ name: file.name, file })));
}

export function clearScreen(): void {
  stopChecking();
  useClass.setState(useClass.getInitialState());
  closeAll();
}
