// The two qualifications. A world keeps its own report, and the census belongs to no world.
import type { Report, Verdict } from '../../worker/qualify.ts';
import { useDocument } from '../document/store.ts';
import { defineJob, type Job } from '../kernel-client/jobs.ts';
import { pool } from '../kernel-client/pool.ts';
import { type KeptStore, kept } from '../storage/kept.ts';

export type Subject = 'world' | 'census';

export interface Finished {
  readonly report: Report;
  readonly verdicts: readonly Verdict[];
  /** The world as it was qualified, or null for the census. */
  readonly worldText: string | null;
  readonly seconds: number;
}

interface Kept {
  readonly finished: Finished | null;
  /** The id of the row whose cases are shown, once one has been chosen. */
  readonly row: string | null;
}

interface Qualification {
  readonly store: KeptStore<Kept>;
  readonly job: Job<string | null>;
}

function qualification(name: string, scope: 'world' | 'studio', label: string): Qualification {
  const store = kept<Kept>({
    name,
    scope,
    initial: { finished: null, row: null },
    keep: { finished: 'whole', row: 'tab' },
  });
  const job = defineJob({
    name,
    label,
    screen: 'qualify',
    store,
    async run(worldText: string | null, { signal, onProgress, keep }) {
      const began = performance.now();
      const [plan] = await pool.map([worldText], (worker, text) => worker.qualify.plan(text), { signal });
      if (!plan.ok) throw new Error(plan.reason);
      const batches = await pool.map(plan.value.jobs, (worker, one) => worker.qualify.run(one), { signal, onProgress });
      const verdicts = batches.flat();
      const [report] = await pool.map([plan.value], (worker, ran) => worker.qualify.report(ran, verdicts), { signal });
      keep(() => ({
        finished: { report, verdicts, worldText, seconds: (performance.now() - began) / 1000 },
        row: null,
      }));
    },
  });
  return { store, job };
}

export const QUALIFICATIONS: Readonly<Record<Subject, Qualification>> = {
  world: qualification('qualify.world', 'world', 'Qualifying the world'),
  census: qualification('qualify.census', 'studio', 'Running the census'),
};

export const useSubject = kept<{ readonly subject: Subject }>({
  name: 'qualify.subject',
  scope: 'studio',
  initial: { subject: 'world' },
  keep: { subject: 'tab' },
});

export function start(subject: Subject): Promise<void> {
  useSubject.setState({ subject });
  return QUALIFICATIONS[subject].job.start(subject === 'world' ? useDocument.getState().text : null);
}
