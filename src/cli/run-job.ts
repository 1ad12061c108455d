import { join } from 'node:path';
import { findAgent } from '../agents/registry.ts';
import type { Json, JsonObject } from '../contract/json.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { runAgent } from '../study/campaign/run-agent.ts';
import { type Run, type RunOptions, runActions } from '../study/run.ts';
import { usable } from './io.ts';
import { writeRun } from './run-file.ts';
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

export function runOnce(world: CompiledWorld, job: RunJob, seed: number): Run {
  const options = { ...job.options, seed };
  if (!job.agent) return runActions(world, job.actions ?? [], options);
  return runAgent(world, usable(findAgent(job.agent), '--agent'), { ...options, actions: job.actions });
}

/** Runs the job on each seed, and writes each trajectory into the folder. */
export function runSeeds(
  job: RunJob,
  seeds: readonly number[],
  folder: string | undefined,
  report: (summary: SeedSummary) => void,
): void {
  const compilation = compileWorld(job.document);
  if (!compilation.accepted) throw new Error('A job was made for a world that does not compile.');
  for (const seed of seeds) {
    const run = runOnce(compilation.world, job, seed);
    const file = folder ? join(folder, `seed-${seed}.jsonl`) : null;
    if (file) writeRun(file, run);
    report({ ...summaryOf(run), file });
  }
}
