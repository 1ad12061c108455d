import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { findAgent } from '../agents/registry.ts';
import type { Json, JsonObject } from '../contract/json.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { AgentRun } from '../study/campaign/run-agent.ts';
import { Run, type RunOptions } from '../study/run.ts';
import { usable, warn } from './io.ts';
import { fullWarning, type Recorded, RecordWriter } from './output/record.ts';
import { WholeFile } from './output/sinks.ts';
import { type RunSummary, summaryOf } from './run-report.ts';

/** What to run, as plain data that can be sent to another thread. */
export interface RunJob {
  readonly document: JsonObject;
  readonly options: RunOptions;
  readonly actions?: readonly Json[];
  readonly agent?: string;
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

export type SeedProgress =
  { readonly summary: SeedSummary } | { readonly seed: number; readonly step: number } | { readonly warning: string };

/** How long a signal may have to wait to be heard. */
const DEAF_MS = 50;
/** A seed's run reports once in so many steps. */
const STEPS_PER_REPORT = 64;

/** When this thread last let events in. Many short runs in a row must do so too. */
let heard = 0;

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
    if (signal && performance.now() - heard > DEAF_MS) heard = await setImmediate(performance.now());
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

export function seedFile(folder: string, seed: number): string {
  return join(folder, `seed-${seed}.jsonl`);
}

/** Runs the job on each seed, and writes each trajectory into the folder. */
export async function runSeeds(
  job: RunJob,
  seeds: readonly number[],
  folder: string | undefined,
  signal: AbortSignal | undefined,
  tell: (news: SeedProgress) => void,
): Promise<void> {
  const compilation = compileWorld(job.document);
  if (!compilation.accepted) throw new Error('A job was made for a world that does not compile.');
  for (const seed of seeds) {
    const out = folder ? seedFile(folder, seed) : undefined;
    const onStep = (step: number): void => {
      if (step % STEPS_PER_REPORT === 0) tell({ seed, step });
    };
    const onWarning = (warning: string): void => tell({ warning });
    const run = await runOnce(compilation.world, job, { seed, out, signal, onStep, onWarning });
    if (signal?.aborted) return;
    tell({ summary: { ...summaryOf(run), file: out ?? null } });
  }
}
