// Verifies the runs of a folder.
import type { Plan } from '../../formats/evaluation.ts';
import { Judge, type RunRow } from '../../study/evaluation/judge.ts';
import { type Cell, cellsOf } from '../../study/evaluation/plan.ts';
import { runPool, type Work } from '../pool.ts';
import { logProgress } from '../progress.ts';
import { readIn } from './folder.ts';

interface Shared {
  readonly folder: string;
  readonly plan: Plan;
}

export const judgingWork: Work<Shared, [place: number, cell: Cell], [place: number, row: RunRow]> = {
  name: 'judging',
  start({ folder, plan }, tell) {
    const judge = new Judge(plan);
    return ([place, cell]) => tell([place, judge.stored(cell, (path) => readIn(folder, path))]);
  },
};

export async function judgeFolder(folder: string, plan: Plan, threads: number): Promise<RunRow[]> {
  const cells = cellsOf(plan);
  const rows: RunRow[] = [];
  let done = 0;
  await runPool(judgingWork, { folder, plan }, [...cells.entries()], {
    threads,
    hear([place, row]) {
      rows[place] = row;
      logProgress('Verifying', ++done, cells.length, 'records');
    },
  });
  return rows;
}
