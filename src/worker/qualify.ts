import { ok, type Result } from '../contract/result.ts';
import { readWorld } from '../formats/world.ts';
import { planCensus } from '../study/qualification/census.ts';
import { type Job, runJob } from '../study/qualification/jobs.ts';
import { planWorld } from '../study/qualification/own-world.ts';
import { type Plan, reportOf } from '../study/qualification/report.ts';
import { Lab } from '../study/qualification/unit.ts';
import type { Verdict } from '../study/qualification/verdict.ts';

export type { Region } from '../study/qualification/regions.ts';
export type { Report, Row } from '../study/qualification/report.ts';
export type { Coordinate } from '../study/qualification/space.ts';
export type { Verdict };

const lab = new Lab();

export const qualify = {
  /** The jobs that qualify this world, or with null those of the census. */
  plan(worldText: string | null): Result<Plan<Job>> {
    if (worldText === null) return ok(planCensus());
    const world = readWorld(worldText);
    return world.ok ? ok(planWorld(world.value)) : world;
  },

  run(job: Job): Verdict[] {
    return runJob(lab, job);
  },

  report: reportOf,
};
