import { ok, type Result } from '../contract/result.ts';
import { readWorld } from '../formats/world.ts';
import { hashJson } from '../kernel/numerics/hash.ts';
import { planCensus } from '../study/qualification/census.ts';
import { type Job, runJob } from '../study/qualification/jobs.ts';
import { planWorld } from '../study/qualification/own-world.ts';
import { type Plan, reportOf } from '../study/qualification/report.ts';
import { CaseRunner } from '../study/qualification/unit.ts';
import type { Verdict } from '../study/qualification/verdict.ts';

export type { Region } from '../study/qualification/regions.ts';
export type { Report, Row } from '../study/qualification/report.ts';
export type { Coordinate } from '../study/qualification/space.ts';
export type { Verdict };

const runner = new CaseRunner();

/** All that a qualification depends on. The name, the layout and the comments are no part of it. */
function substanceOf(worldText: string): string | null {
  const world = readWorld(worldText);
  if (!world.ok) return null;
  const { worldId, card, protocols } = world.value;
  return hashJson([worldId, { ...card, task: { ...card.task, id: null } }, protocols]);
}

export const qualify = {
  /** The jobs that qualify this world, or with null those of the census. */
  plan(worldText: string | null): Result<Plan<Job>> {
    if (worldText === null) return ok(planCensus());
    const world = readWorld(worldText);
    return world.ok ? ok(planWorld(world.value)) : world;
  },

  /** Whether a report of the first text no longer holds for the second. */
  outdates(qualifiedText: string, openText: string): boolean {
    return qualifiedText !== openText && substanceOf(qualifiedText) !== substanceOf(openText);
  },

  run(job: Job): Verdict[] {
    return runJob(runner, job);
  },

  report: reportOf,
};
