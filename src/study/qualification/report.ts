// Turns a plan's verdicts into the report that the terminal prints and the studio shows.
import { FORMATS, newestVersion } from '../../formats/versions.ts';
import { MODEL_VERSION } from '../../kernel/editions/world-1/versions.ts';
import type { Coverage } from './coverage.ts';
import { warningsOf } from './own-limits.ts';
import { type Ranges, type Region, regionsOf } from './regions.ts';
import type { Point } from './space.ts';
import type { Verdict } from './verdict.ts';

export const REPORT_VERSION = newestVersion(FORMATS.report);

export interface RowSpec {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** The paper's denominator. A row that counts any other number fails. */
  readonly paper?: number;
}

export interface Plan<Job> extends Ranges {
  /** The world's name, or null for the census. */
  readonly world: string | null;
  /** Of the world that is qualified. */
  readonly identities?: { readonly world: string; readonly contract: string };
  /** That of the world's edition. The census is of world 1. */
  readonly model_version?: number;
  readonly rows: readonly RowSpec[];
  /** What is known against the world before any case has run. */
  readonly warnings?: readonly string[];
  readonly coverage: Coverage;
  /** Generated compositions whose set of components no reference task has. */
  readonly newTopologies?: number;
  readonly jobs: readonly Job[];
}

export interface Row extends RowSpec {
  readonly passed: number;
  readonly total: number;
  readonly ok: boolean;
  readonly failures: readonly Verdict[];
}

export interface Report extends Omit<Plan<unknown>, 'rows' | 'jobs' | 'boundedBy' | 'intended'> {
  readonly schema_version: string;
  readonly model_version: number;
  readonly ok: boolean;
  readonly rows: readonly Row[];
  /** What an author should know though no row fails for it. */
  readonly warnings: readonly string[];
  /** Where in the parameter ranges the failures lie. */
  readonly regions: readonly Region[];
  readonly points: readonly { readonly name: string; readonly point: Point; readonly passed: boolean }[];
}

export function reportOf(
  { jobs: _, boundedBy, intended, ...plan }: Plan<unknown>,
  verdicts: readonly Verdict[],
): Report {
  const rows = plan.rows.map((spec): Row => {
    const counted = verdicts.filter(({ row }) => row === spec.id);
    const failures = counted.filter(({ faults }) => faults.length > 0);
    const total = counted.length;
    const ok = failures.length === 0 && total > 0 && total === (spec.paper ?? total);
    return { ...spec, passed: total - failures.length, total, ok, failures };
  });
  return {
    schema_version: REPORT_VERSION,
    model_version: MODEL_VERSION,
    ok: rows.every(({ ok }) => ok),
    ...plan,
    rows,
    warnings: [...(plan.warnings ?? []), ...warningsOf(verdicts)],
    regions: regionsOf({ coordinates: plan.coordinates, boundedBy, intended }, verdicts),
    points: verdicts.flatMap(({ name, point, faults }) =>
      point ? [{ name, point, passed: faults.length === 0 }] : [],
    ),
  };
}
