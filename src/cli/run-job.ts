import { join } from 'node:path';
import { findAgent } from '../agents/registry.ts';
import type { Json, JsonObject } from '../contract/json.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { AgentRun } from '../study/campaign/run-agent.ts';
import { ScoredRun } from '../study/lean.ts';
import { Run, type RunOptions } from '../study/run.ts';
import { usable, warn } from './io.ts';
import { fullWarning, type Recorded, RecordWriter } from './output/record.ts';
import { WholeFile } from './output/sinks.ts';
import { isDeaf, listen } from './pool.ts';
import { type RunSummary, scoredSummary } from './run-report.ts';

/** What to run, as plain data that can be sent to another thread. */
export interface RunJob {
  readonly document: JsonObject;
  readonly options: RunOptions;
  readonly actions?: readonly Json[];
  readonly agent?: string;
  /** Only the scores are wanted, so no record is built. */
  readonly scoresOnly?: boolean;
}

export interface SeedSummary extends RunSummary {
  readonly file: string | null;
}

export type Inspectable = Recorded & Pick<Run, 'inspections'>;

interface Occasion {
  readonly seed: number;
  readonly out?: string;
  readonly signal?: AbortSignal;
  readonly limitBytes?: number;
  readonly onStep?: (step: number) => void;
  readonly onWarning?: (message: string) => void;
}

/** A run before its first step. `advance` takes one more, and is false when none is left. */
function begin(
  world: CompiledWorld,
  { agent, actions, ...job }: RunJob,
  seed: number,
): { run: Run; advance(): boolean } {
  const options = { ...job.options, seed };
  if (agent) {
    const playing = new AgentRun(world, usable(findAgent(agent), '--agent'), { ...options, actions });
    return { run: playing.run, advance: () => playing.notes.length < playing.advance(1).notes.length };
  }
  const run = new Run(world, options);
  const next = (actions ?? []).values();
  return {
    run,
    advance() {
      const { done, value } = next.next();
      return !done && run.step(value) !== undefined;
    },
  };
}

/** With `out` the run stops where its file is full, so that what is reported is what the file holds. */
export async function runOnce(world: CompiledWorld, job: RunJob, occasion: Occasion): Promise<Inspectable> {
  const { seed, out, signal, limitBytes, onStep, onWarning = warn } = occasion;
  const { run, advance } = begin(world, job, seed);
  if (!out) {
    while (advance()) onStep?.(run.closing.steps);
    return run;
  }
  const file = new WholeFile(out, 'trajectory');
  const writer = new RecordWriter(run.header, file, limitBytes);
  let fits = true;
  while (fits && !signal?.aborted && advance()) {
    fits = run.records.slice(writer.closing.steps).every((record) => writer.add(record));
    onStep?.(run.closing.steps);
    if (signal && isDeaf()) await listen();
  }
  const { closing } = writer;
  if (!fits) onWarning(fullWarning(out, closing));
  if (signal?.aborted)
    onWarning(`Stopped after step ${closing.steps}. The incomplete run is in ${file.closeBeside()}.`);
  else writer.close();
  const records = run.records.slice(0, closing.steps);
  return {
    world,
    header: run.header,
    records,
    closing,
    full: !fits,
    inspections: () => run.inspections(closing.steps),
  };
}

/** The same run on the lean path. */
export function scoreOnce(
  world: CompiledWorld,
  job: RunJob,
  { seed, onStep }: Pick<Occasion, 'seed' | 'onStep'>,
): RunSummary {
  const { agent, actions, options } = job;
  const run = new ScoredRun(world, { ...options, seed });
  if (agent) {
    const decisions = usable(findAgent(agent), '--agent').play(run, { seed, actions });
    while (!run.ended && !decisions.next().done) onStep?.(run.scores.actions);
  } else {
    for (const action of actions ?? []) if (run.take(action)) onStep?.(run.scores.actions);
  }
  return scoredSummary(run);
}

export function seedFile(folder: string, seed: number): string {
  return join(folder, `seed-${seed}.jsonl`);
}
