// Plays the runs of a plan, and writes each into the folder once it has ended.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Play } from '../../agents/agent.ts';
import { evaluationText, type Plan, type PlannedWorld } from '../../formats/evaluation.ts';
import { lineOf } from '../../formats/trajectory.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { logFile, outcomeFile, recordFile, worldFile } from '../../study/evaluation/layout.ts';
import type { Cell } from '../../study/evaluation/plan.ts';
import { builtInPlay, outcomeOf, sessionFor, type WorldOf } from '../../study/evaluation/play.ts';
import { changeable, storedWorld } from '../../study/evaluation/worlds.ts';
import { readText, usable } from '../io.ts';
import { listen, type Work } from '../pool.ts';
import { converse, type Ending, overTime } from './conversation.ts';
import { put } from './folder.ts';
import type { Launch } from './launch.ts';

interface Shared {
  readonly folder: string;
  readonly plan: Plan;
  readonly launch: Launch;
}

export interface Played extends Ending {
  readonly cell: Cell;
}

/** A thread's runs come world by world, so it keeps only the last few. */
const WORLDS_KEPT = 16;

function worldsIn(folder: string, plan: Plan): WorldOf {
  const worlds = new Map<string, CompiledWorld>();
  return (planned: PlannedWorld) => {
    const file = join(folder, worldFile(planned));
    const world = worlds.get(file) ?? usable(storedWorld(planned, readText(file)), file);
    if (plan.change_probability > 0 && !worlds.has(file)) usable(changeable(world), file);
    if (worlds.size > WORLDS_KEPT) worlds.clear();
    worlds.set(file, world);
    return world;
  };
}

async function playOut(play: Play, plan: Plan, signal: AbortSignal): Promise<Ending> {
  const deadline = performance.now() + 1000 * plan.time_limit_s;
  while (!signal.aborted && !play.next().done) {
    if (performance.now() > deadline) return { failure: overTime(plan), log: '' };
    await listen();
  }
  return { failure: null, log: '' };
}

export const playingWork: Work<Shared, Cell, Played> = {
  name: 'playing',
  start({ folder, plan, launch }, tell, signal) {
    const worldOf = worldsIn(folder, plan);
    return async (cell) => {
      const { player } = cell.agent;
      const session = sessionFor(plan, cell, worldOf(cell.world));
      const { failure, log } = await ('command' in player
        ? converse(player.command, launch, session, plan, signal)
        : playOut(builtInPlay(plan, cell, session, worldOf), plan, signal));
      // A run that the evaluator cut short is not the agent's failure. It is played again on resuming.
      if (signal.aborted) return;
      const { run } = session;
      rmSync(join(folder, outcomeFile(cell)), { force: true });
      put(folder, recordFile(cell), [run.header, ...run.records, run.closing].map(lineOf));
      if (log) put(folder, logFile(cell), [log]);
      put(folder, outcomeFile(cell), [evaluationText(outcomeOf(plan, run, failure))]);
      tell({ cell, failure, log });
    };
  },
};
