// Running recorded steps again.
import type { Header, StepRecord } from '../formats/record.ts';
import type { Run, RunOptions } from './run.ts';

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

/** What was submitted at one step. A record is one, and so is the line of an untrusted file. */
export interface Submitted {
  readonly action?: unknown;
  readonly validations?: unknown;
  readonly rationale?: unknown;
}

/** `validations` holds how many dry runs came before each action. */
export function asSteps(actions: readonly unknown[], validations?: readonly number[]): Submitted[] {
  return actions.map((action, index) => ({ action, validations: validations?.[index] }));
}

/** Submits the steps to the run, each as it is asked for, and gives their records. It ends with the episode. */
export function* rerun(run: Run, steps: Iterable<Submitted>): Generator<StepRecord, undefined> {
  for (const { action, validations, rationale } of steps) {
    const dryRuns = typeof validations === 'number' && Number.isFinite(validations) ? validations : 0;
    const record = run.step(action, dryRuns, typeof rationale === 'string' ? rationale : undefined);
    if (!record) return;
    yield record;
  }
}

/** `rerun`, all at once. */
export function rerunAll(run: Run, steps: Iterable<Submitted>): StepRecord[] {
  return [...rerun(run, steps)];
}
