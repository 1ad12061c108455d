// The class table. Its files are checked on the pool, and go on being checked while another screen is shown.
import { create } from 'zustand';
import { fail, type Result } from '../../contract/result.ts';
import type { Checked } from '../../worker/replay.ts';
import { useDocument } from '../document/store.ts';
import { type Kernel, WorkerLost } from '../kernel-client/connection.ts';
import { pool } from '../kernel-client/pool.ts';
import { messageOf, toast } from '../ui/index.ts';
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
  const check = async (worker: Kernel, { key, file }: Source): Promise<void> => {
    const result = await worker.replay.check(file, worldText).catch((error) => {
      // The pool tries a lost worker's job again. Any other fault belongs to this file's row.
      if (error instanceof WorkerLost) throw error;
      return fail(messageOf(error));
    });
    if (!job.signal.aborted) useClass.setState((state) => ({ results: { ...state.results, [key]: result } }));
  };
  useClass.setState({ job });
  try {
    await pool.map(
      members.filter(({ key }) => !(key in results)),
      check,
      { signal: job.signal },
    );
  } catch (error) {
    if (!job.signal.aborted) toast(`Some files were not checked. ${messageOf(error)}`, { tone: 'danger' });
  }
  if (useClass.getState().job === job) useClass.setState({ job: null });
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
