// Searches on a worker of its own, which a cancel ends.
import { defineJob } from '../kernel-client/jobs.ts';
import { pool } from '../kernel-client/pool.ts';
import { describeAction } from '../run/action-words.ts';
import type { ApartPlan } from './apart-plan.ts';
import { useFork } from './store.ts';

export const apartJob = defineJob({
  name: 'fork.apart',
  label: 'Telling two worlds apart',
  screen: 'fork',
  store: useFork,
  async run(plan: ApartPlan, { signal, onProgress, keep }) {
    const [reply] = await pool.map([plan], (worker) => worker.forks.tellApart(plan.spec, plan.change, onProgress), {
      signal,
    });
    if (!reply.ok) throw new Error(reply.reason);
    const { separation, card } = reply.value;
    const steps = (separation.best?.actions ?? []).map((action) => describeAction(action, card));
    const instruments = Object.fromEntries(card.instruments.map(({ name, label }) => [name, label]));
    keep(() => ({ apart: { plan, separation, steps, instruments } }));
  },
});
