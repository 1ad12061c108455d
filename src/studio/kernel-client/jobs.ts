/**
 * Long work that goes on whatever screen or world is showing.
 *
 *     export const rangeJob = defineJob({
 *       name: 'fork.range',
 *       label: 'Running forks',
 *       screen: 'fork',
 *       store: useFork,
 *       async run(plan: SweepPlan, control) {
 *         const range = await runSweep(plan, control);
 *         control.keep(({ sweeps }) => ({ sweeps: { ...sweeps, range } }));
 *       },
 *     });
 *
 *     const { running, done, total, error } = useJobState(rangeJob);
 *     rangeJob.start(plan);
 *
 * A job belongs to the world that was open when it started, unless its store is the studio's. Its input is stored, and
 * a job whose page was reloaded or closed is run again from that. So `run` takes all that it needs from the input and
 * not from the open document, and a job is defined at the top level of a module that its screen imports.
 */
import { useShallow } from 'zustand/shallow';
import type { Screen } from '../app/fragment.ts';
import { newId, PAGE } from '../storage/ids.ts';
import { type KeptStore, kept, loadWork, useOpenWork } from '../storage/kept.ts';
import { messageOf } from '../ui/format.ts';
import { bePresent, whenGone } from './pages.ts';
import type { JobControl } from './pool.ts';

export interface JobContext<State> extends Required<JobControl> {
  /** Puts a result, or a part of one, in the store of the job's world. After a cancel it does nothing. */
  keep(change: (state: State) => Partial<State>): void;
}

interface JobDefinition<Input, State> {
  /** A world runs one job of each name at a time. */
  readonly name: string;
  readonly label: string;
  readonly screen: Screen;
  readonly store: KeptStore<State>;
  /** What it throws becomes the job's error. */
  run(input: Input, control: JobContext<State>): Promise<void>;
}

export interface Job<Input> {
  readonly name: string;
  /** Takes the place of the one that is running. Resolves when it has finished, failed or been cancelled. */
  start(input: Input): Promise<void>;
  /** Also clears its error. */
  cancel(): void;
}

export interface JobState {
  readonly running: boolean;
  /** Both are 0 until the job reports, and while it runs in another tab. */
  readonly done: number;
  readonly total: number;
  readonly error: string | null;
}

/** A job that has not finished. All tabs see it, and the page that it names runs it. */
export interface Order {
  readonly name: string;
  readonly label: string;
  readonly screen: Screen;
  /** Null if it belongs to the studio. */
  readonly world: string | null;
  readonly input: unknown;
  readonly page: string;
  readonly restarts: number;
  readonly error: string | null;
}

interface Jobs {
  readonly orders: Readonly<Record<string, Order>>;
  readonly progress: Readonly<Record<string, { readonly done: number; readonly total: number }>>;
}

/** A job that brings its page down must not do so at every visit. */
const MOST_RESTARTS = 3;
const CUT_OFF = 'This was cut off by a reload or a closed tab, several times over. Start it again.';

export const useJobs = kept<Jobs>({
  name: 'jobs',
  scope: 'studio',
  initial: { orders: {}, progress: {} },
  keep: { orders: 'entries' },
});

const runners = new Map<string, (id: string, input: unknown, signal: AbortSignal) => Promise<void>>();
const running = new Map<string, AbortController>();
const watchedPages = new Set<string>();

function orderOf(id: string): Order | undefined {
  return useJobs.getState().orders[id];
}

function setOrder(id: string, order: Order): void {
  useJobs.setState(({ orders }) => ({ orders: { ...orders, [id]: order } }));
}

/** Cancels the job, in whichever tab it runs. */
function dropOrder(id: string): void {
  useJobs.setState(({ orders: { [id]: _order, ...orders }, progress: { [id]: _progress, ...progress } }) => ({
    orders,
    progress,
  }));
}

export function dropOrdersOf(world: string): void {
  for (const [id, order] of Object.entries(useJobs.getState().orders)) if (order.world === world) dropOrder(id);
}

function idsOf(name: string, { orders }: Jobs, openWorld: string | null): string[] {
  return Object.keys(orders).filter((id) => orders[id].name === name && [null, openWorld].includes(orders[id].world));
}

/** A page that was only slow to answer is watched afresh for its next job. */
async function watch(page: string): Promise<void> {
  if (watchedPages.has(page)) return;
  watchedPages.add(page);
  await whenGone(page);
  for (const id of Object.keys(useJobs.getState().orders)) {
    const order = orderOf(id);
    if (order?.page !== page || !couldRunHere(order)) continue;
    if (order.restarts < MOST_RESTARTS) void execute(id, { ...order, restarts: order.restarts + 1 });
    else setOrder(id, { ...order, input: null, error: CUT_OFF });
  }
  watchedPages.delete(page);
}

function couldRunHere({ page, error, name }: Order): boolean {
  return page !== PAGE && error === null && runners.has(name);
}

async function execute(id: string, order: Order): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  bePresent();
  setOrder(id, { ...order, page: PAGE });
  running.set(id, controller);
  try {
    if (order.world !== null) await loadWork(order.world);
    signal.throwIfAborted();
    await runners.get(order.name)?.(id, order.input, signal);
    if (!signal.aborted) dropOrder(id);
  } catch (error) {
    const latest = orderOf(id);
    if (latest && !signal.aborted) setOrder(id, { ...latest, input: null, error: messageOf(error) });
  }
}

/** Stops what is no longer this page's to run, and takes over what has lost its page. */
function followOrders(): void {
  for (const [id, controller] of running) {
    if (orderOf(id)?.page === PAGE) continue;
    running.delete(id);
    controller.abort();
  }
  for (const order of Object.values(useJobs.getState().orders)) if (couldRunHere(order)) void watch(order.page);
}

useJobs.subscribe((now, before) => now.orders !== before.orders && followOrders());

useOpenWork.subscribe(({ world, carriedFrom }) => {
  if (carriedFrom === null) return;
  for (const [id, order] of Object.entries(useJobs.getState().orders)) {
    if (order.world === carriedFrom && order.page === PAGE) setOrder(id, { ...order, world });
  }
});

export function defineJob<Input, State>({ store, run, ...about }: JobDefinition<Input, State>): Job<Input> {
  const { name } = about;
  runners.set(name, (id, input, signal) =>
    run(input as Input, {
      signal,
      onProgress(done, total) {
        if (!signal.aborted) useJobs.setState(({ progress }) => ({ progress: { ...progress, [id]: { done, total } } }));
      },
      keep(change) {
        if (!signal.aborted) store.setStateIn(orderOf(id)?.world ?? '', change);
      },
    }),
  );
  queueMicrotask(followOrders);

  function cancel(): void {
    for (const id of idsOf(name, useJobs.getState(), useOpenWork.getState().world)) dropOrder(id);
  }

  function start(input: Input): Promise<void> {
    cancel();
    const world = store.scope === 'world' ? useOpenWork.getState().world : null;
    return execute(newId(), { ...about, world, input, page: PAGE, restarts: 0, error: null });
  }

  return { name, start, cancel };
}

export function stateOf(name: string, jobs: Jobs, openWorld: string | null): JobState {
  const id = idsOf(name, jobs, openWorld).at(-1);
  if (id === undefined) return { running: false, done: 0, total: 0, error: null };
  const { error } = jobs.orders[id];
  const { done, total } = jobs.progress[id] ?? { done: 0, total: 0 };
  return { running: error === null, done, total, error };
}

/** The job as it stands for the open world. */
export function useJobState({ name }: Job<never>): JobState {
  const world = useOpenWork((open) => open.world);
  return useJobs(useShallow((jobs) => stateOf(name, jobs, world)));
}
