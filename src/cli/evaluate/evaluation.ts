// Does what is left to do of a plan, or of one shard of it.
import { join } from 'node:path';
import type { PlannedWorld } from '../../formats/evaluation.ts';
import { readableJson } from '../../formats/readable.ts';
import { recordFile, worldFile } from '../../study/evaluation/layout.ts';
import { cellsOf, type Shard } from '../../study/evaluation/plan.ts';
import { worldsNeeded } from '../../study/evaluation/play.ts';
import { familyOf } from '../../study/family/family.ts';
import { type MemberJob, type MemberText, memberWork } from '../generate.ts';
import { usable, warn } from '../io.ts';
import { statOf } from '../output/target.ts';
import { runPool } from '../pool.ts';
import { logProgress, showProgress } from '../progress.ts';
import { adoptFolder, failureOf, put } from './folder.ts';
import type { Launch } from './launch.ts';
import { type Played, playingWork } from './playing.ts';
import type { Planned } from './request.ts';

export interface Occasion {
  readonly folder: string;
  readonly key?: string;
  readonly shard?: Shard;
  readonly threads: number;
  readonly launch: Launch;
  readonly signal: AbortSignal;
}

export interface Tally {
  readonly runs: number;
  /** Those that the folder had already. */
  readonly resumed: number;
  readonly played: number;
  readonly failed: readonly { readonly record: string; readonly reason: string }[];
}

/** How much of a failed agent's stderr is shown. */
const LOG_LINES = 12;
const LOG_CHARACTERS = 1500;

/** Undefined for a world that was given. */
function memberJob(world: PlannedWorld): MemberJob | undefined {
  if ('hash' in world.source) return undefined;
  const { family, index } = world.source;
  const { document } = usable(familyOf(family), family).world;
  return { source: family, document, index, file: worldFile(world) };
}

async function provide(worlds: readonly PlannedWorld[], { given }: Planned, occasion: Occasion): Promise<void> {
  const { folder, key = '', threads, signal } = occasion;
  const absent = worlds.filter((world) => !statOf(join(folder, worldFile(world)))?.size);
  for (const world of absent) {
    const document = given.get(world.name)?.document;
    if (document) put(folder, worldFile(world), [usable(readableJson(document), world.name)]);
  }
  const jobs = absent.flatMap((world) => memberJob(world) ?? []);
  let done = 0;
  const hear = ({ file, text }: MemberText): void => {
    put(folder, file, [text]);
    logProgress('Generating', ++done, jobs.length, 'worlds');
  };
  await runPool(memberWork, { key }, jobs, { threads, hear, signal });
}

export async function evaluate(planned: Planned, occasion: Occasion): Promise<Tally> {
  const { plan } = planned;
  const { folder, shard, threads, launch, signal } = occasion;
  adoptFolder(folder, plan);
  const cells = cellsOf(plan, shard);
  const failures = new Map(cells.map((cell) => [recordFile(cell), failureOf(folder, plan, cell)]));
  const left = cells.filter((cell) => failures.get(recordFile(cell)) === undefined);
  const resumed = cells.length - left.length;
  if (resumed > 0) warn(`Resuming: ${resumed} of ${cells.length} runs are done already.`);
  await provide(worldsNeeded(plan, cells), planned, occasion);

  let done = resumed;
  const failing = new Set<string>();
  const hear = ({ cell, failure, log }: Played): void => {
    failures.set(recordFile(cell), failure);
    // An agent's first failure is told at once, since a mistyped command fails in every run.
    if (failure && !failing.has(cell.agent.name)) {
      failing.add(cell.agent.name);
      const said = log.trim().split('\n').slice(-LOG_LINES).join('\n').slice(-LOG_CHARACTERS);
      warn(`Warning: ${recordFile(cell)} is a failed run. ${failure}${said && ` Its stderr ends:\n${said}`}`);
    }
    logProgress('Running', ++done, cells.length, 'runs');
  };
  if (left.length > 0) showProgress('Running', done, cells.length, 'runs');
  await runPool(playingWork, { folder, plan, launch }, left, { threads, hear, signal });
  if (signal.aborted) warn(`Stopped with ${done} of ${cells.length} runs done. The same command resumes.`);
  const failed = [...failures].flatMap(([record, reason]) => (reason ? [{ record, reason }] : []));
  return { runs: cells.length, resumed, played: done - resumed, failed };
}
