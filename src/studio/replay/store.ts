// The runs that have been opened, and the one comparison that the worker holds.
import { create } from 'zustand';
import { fail, type Result } from '../../contract/result.ts';
import type { Answer } from '../../worker/replay.ts';
import { useRoute } from '../app/route.ts';
import { useDocument } from '../document/store.ts';
import { kernel, useGeneration } from '../kernel-client/client.ts';
import { messageOf } from '../ui/index.ts';

export interface Source {
  readonly key: string;
  readonly name: string;
  readonly file: Blob;
}

export type Against = 'replay' | 'design' | 'design-as-run' | Source;

export type Outcome =
  | { readonly phase: 'working'; readonly done: number; readonly total: number }
  | { readonly phase: 'cancelled' }
  | { readonly phase: 'failed'; readonly reason: string }
  | { readonly phase: 'done'; readonly answer: Answer };

interface ReplayState {
  readonly sources: readonly Source[];
  readonly source: Source | null;
  readonly against: Against;
  readonly view: 'run' | 'class';
  readonly outcome: Outcome;
  /** The path that the user chose to chart. */
  readonly charted: string | null;
}

const STARTING: Outcome = { phase: 'working', done: 0, total: 0 };

export const useReplay = create<ReplayState>(() => ({
  sources: [],
  source: null,
  against: 'replay',
  view: 'run',
  outcome: STARTING,
  charted: null,
}));

let lastId = 0;
/** What the last question was asked of. */
let asked: { readonly generation: number; readonly worldText: string } | null = null;

function freeName(name: string, sources: readonly Source[]): string {
  const taken = new Set(sources.map((source) => source.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** Students' files often have the same name, so none replaces another. */
export function addSource(name: string, file: Blob, key?: string): Source {
  const { sources } = useReplay.getState();
  const source = sources.find((other) => other.key === key) ?? {
    key: key ?? `file:${sources.length}`,
    name: freeName(name, sources),
    file,
  };
  if (!sources.includes(source)) useReplay.setState({ sources: [...sources, source] });
  return source;
}

async function ask(moveCursor: boolean): Promise<void> {
  const { source, against } = useReplay.getState();
  if (!source) return;
  const id = ++lastId;
  const worldText = useDocument.getState().text;
  asked = { generation: useGeneration.getState(), worldText };
  const report = (outcome: Outcome): void => {
    if (id === lastId) useReplay.setState({ outcome });
  };
  report(STARTING);
  const question = { id, file: source.file, against: typeof against === 'string' ? against : against.file, worldText };
  const result: Result<Answer> = await kernel.replay
    .open(question, (done, total) => {
      // Progress travels apart from the answer, and may arrive after it.
      if (useReplay.getState().outcome.phase === 'working') report({ phase: 'working', done, total });
    })
    .catch((error) => fail(messageOf(error)));
  if (id === lastId && result.ok && moveCursor) {
    const step = result.value.differing[0] ?? null;
    useRoute.setState(({ steps }) => ({ steps: { ...steps, replay: step } }));
  }
  report(result.ok ? { phase: 'done', answer: result.value } : { phase: 'failed', reason: result.reason });
}

export function show(source: Source, against: Against = 'replay'): void {
  useReplay.setState({ source, against, view: 'run', charted: null });
  void ask(true);
}

/** Asks again if the worker was replaced, or if the world that the run is compared with has changed. */
export function refresh(): void {
  const { against, outcome } = useReplay.getState();
  if (!asked || outcome.phase === 'cancelled') return;
  if (typeof against === 'string' && against !== 'replay' && asked.worldText !== useDocument.getState().text)
    void ask(true);
  else if (asked.generation !== useGeneration.getState()) void ask(outcome.phase !== 'done');
}

export function cancel(): void {
  lastId++;
  useReplay.setState({ outcome: { phase: 'cancelled' } });
  kernel.replay.close().catch(() => {});
}

export function closeAll(): void {
  cancel();
  useReplay.setState(useReplay.getInitialState());
}
