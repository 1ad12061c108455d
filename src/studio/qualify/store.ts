// The two qualifications. They outlive the screen, so that a failure can be looked at while the rest runs on.
import { create } from 'zustand';
import type { Report, Verdict } from '../../worker/qualify.ts';
import { useDocument } from '../document/store.ts';
import { pool } from '../kernel-client/pool.ts';
import { messageOf } from '../ui/format.ts';

export type Subject = 'world' | 'census';

export interface Finished {
  readonly report: Report;
  readonly verdicts: readonly Verdict[];
  /** The world as it was qualified, or null for the census. */
  readonly worldText: string | null;
  readonly seconds: number;
}

interface Qualification {
  readonly progress: { readonly done: number; readonly total: number } | null;
  readonly finished: Finished | null;
  readonly error: string | null;
  /** The id of the row whose cases are shown. */
  readonly row: string | null;
}

const UNTRIED: Qualification = { progress: null, finished: null, error: null, row: null };

export const useQualify = create<Record<Subject, Qualification> & { readonly subject: Subject }>(() => ({
  subject: 'world',
  world: UNTRIED,
  census: UNTRIED,
}));

const controllers = new Map<Subject, AbortController>();

export function update(subject: Subject, change: Partial<Qualification>): void {
  useQualify.setState((state) => ({ [subject]: { ...state[subject], ...change } }));
}

export function cancel(subject: Subject): void {
  controllers.get(subject)?.abort();
  update(subject, { progress: null });
}

export async function start(subject: Subject): Promise<void> {
  cancel(subject);
  const controller = new AbortController();
  controllers.set(subject, controller);
  const { signal } = controller;
  const worldText = subject === 'world' ? useDocument.getState().text : null;
  const began = performance.now();
  const onProgress = (done: number, total: number): void => {
    if (!signal.aborted) update(subject, { progress: { done, total } });
  };
  useQualify.setState({ subject });
  update(subject, { progress: { done: 0, total: 0 }, error: null });
  try {
    const [plan] = await pool.map([worldText], (worker, text) => worker.qualify.plan(text), { signal });
    if (!plan.ok) return update(subject, { progress: null, error: plan.reason });
    const verdicts = (
      await pool.map(plan.value.jobs, (worker, job) => worker.qualify.run(job), { signal, onProgress })
    ).flat();
    const [report] = await pool.map([plan.value], (worker, ran) => worker.qualify.report(ran, verdicts), { signal });
    const finished = { report, verdicts, worldText, seconds: (performance.now() - began) / 1000 };
    update(subject, { progress: null, finished, row: (report.rows.find(({ ok }) => !ok) ?? report.rows[0]).id });
  } catch (error) {
    if (!signal.aborted) update(subject, { progress: null, error: messageOf(error) });
  }
}
