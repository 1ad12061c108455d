// Campaigns that go on whatever screen is showing.
import type { AgentSpec } from '../../worker/agents.ts';
import { kernel } from '../kernel-client/client.ts';
import { defineJob } from '../kernel-client/jobs.ts';
import { pool } from '../kernel-client/pool.ts';
import { answered } from './calls.ts';
import type { Contest } from './results.ts';
import { specsOf } from './setup.ts';
import { useAgents } from './store.ts';

const PACES = { running: { decisions: 1, pause_ms: 250 }, racing: { decisions: 200, pause_ms: 0 } };

export type Pace = keyof typeof PACES;

export const watchJob = defineJob({
  name: 'agents.watch',
  label: 'Running the agent',
  screen: 'agents',
  store: useAgents,
  /** Asks for the next decisions once the last are made, so that Pause takes hold at once. */
  async run({ spec, pace }: { readonly spec: AgentSpec; readonly pace: Pace }, { signal, keep }) {
    const { decisions: more, pause_ms } = PACES[pace];
    let asked = 0;
    while (!signal.aborted) {
      keep(({ decisions }) => {
        asked = decisions + more;
        return { decisions: asked };
      });
      if (await answered(kernel.agents.finishes(spec, asked))) return;
      await new Promise((resume) => setTimeout(resume, pause_ms));
    }
  },
});

export const compareJob = defineJob({
  name: 'agents.compare',
  label: 'Comparing agents',
  screen: 'agents',
  store: useAgents,
  async run(contest: Contest, control) {
    const { arms, budget } = contest;
    const circumstances = await Promise.all(arms.map(({ spec }) => answered(kernel.agents.circumstances(spec))));
    const specs = arms.flatMap(specsOf);
    const pending = await pool.map(specs, (worker, spec) => answered(worker.agents.evaluate(spec)), control);
    const runs = arms.map(({ seeds }) => pending.splice(0, seeds));
    const profiles = runs.map((group) => group.map(({ profile }) => profile));
    const results = { ...contest, circumstances, runs, ...(await kernel.agents.compare(profiles, budget)) };
    control.keep(() => ({ results }));
  },
});
