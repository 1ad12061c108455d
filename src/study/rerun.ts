import type { Header } from '../formats/record.ts';
import type { RunOptions } from './run.ts';

/** The options that a recorded run was made with. A header may hold any other field too, and none of those is an option. */
export function runOptionsOf(header: Header): RunOptions {
  const { seed, seeds, interventions, feedback, agent, sealed, run_id } = header;
  return {
    seed,
    ...(seeds && { seeds }),
    interventions,
    feedback,
    agent,
    ...(sealed && { sealing: { runId: run_id } }),
  };
}
