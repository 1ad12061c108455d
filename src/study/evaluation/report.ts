// From the runs of an evaluation to its statistics. Each task stands alone: nothing is added up over tasks.
import type { Plan } from '../../formats/evaluation.ts';
import { FORMATS, newestVersion } from '../../formats/versions.ts';
import { mean } from '../../kernel/numerics/math.ts';
import { type Estimate, estimate } from '../statistics.ts';
import { type Interval, improvement, interquartileMean, pooledInterval, RESAMPLES, type Strata } from './bootstrap.ts';
import type { RunRow } from './judge.ts';
import { planId, tasksOf } from './plan.ts';

export const REPORT_VERSION = newestVersion(FORMATS.evaluation_report);

/** The marks that an agent earns by what it submits. Each is from 0 to 1. */
const ANSWER_MARKS = [
  'detection',
  'change_point',
  'attribution',
  'numbers',
  'local_model_quality',
  'uncertainty',
  'mechanism_explanation',
  'failure_analysis',
  'explanation',
];

/** Failed runs count in the first four, with a score of 0. */
export interface AgentSummary {
  readonly agent: string;
  readonly runs: number;
  readonly failed: number;
  /** The interquartile mean of the autonomous score. */
  readonly iqm: Interval | null;
  /** The same where the evaluator may close an experiment. Null unless the plan assists. */
  readonly assisted_iqm: Interval | null;
  /** The mean. Null where no world has a protocol `best`. */
  readonly regret: Interval | null;
  readonly pass_rate: Interval | null;
  readonly coordinates: Readonly<Record<string, Estimate | null>>;
  /** For changes of law and submitted answers. Only those that some run has. */
  readonly marks: Readonly<Record<string, Estimate | null>>;
  /** The mean of the best score so far, after each experiment. */
  readonly progress: readonly number[];
}

export interface Comparison {
  readonly agent: string;
  readonly against: string;
  /** That a run of `agent` scores above one of `against` on the same world. */
  readonly probability: Interval;
}

export interface TaskReport {
  readonly task: string;
  readonly worlds: number;
  /** The interquartile mean of the worlds' protocols `best`. */
  readonly best_protocol: number | null;
  readonly agents: readonly AgentSummary[];
  /** Each pair, both ways round. */
  readonly comparisons: readonly Comparison[];
}

export interface EvaluationReport {
  readonly schema_version: string;
  readonly plan_id: string;
  readonly suite: string | null;
  readonly seeds: readonly number[];
  readonly resamples: number;
  /** No record is missing or edited. */
  readonly verified: boolean;
  readonly tasks: readonly TaskReport[];
  readonly runs: readonly RunRow[];
}

function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function byWorld<T>(rows: readonly RunRow[], read: (row: RunRow) => T): Strata<T> {
  return [...groupsOf(rows, ({ world }) => world).values()].map((runs) => runs.map(read));
}

function meansOf(values: readonly Readonly<Record<string, number | null>>[]): Record<string, Estimate | null> {
  const names = new Set(values.flatMap(Object.keys));
  return Object.fromEntries([...names].map((name) => [name, estimate(values.map((one) => one[name] ?? null))]));
}

/** Leaving an answer out, or failing, must not raise its mean: the agent's runs that lack it count 0. */
function markMeans(rows: readonly RunRow[]): Record<string, Estimate | null> {
  const given = ANSWER_MARKS.filter((name) => rows.some(({ marks }) => name in marks));
  const unanswered = Object.fromEntries(given.map((name) => [name, 0]));
  return meansOf(rows.map(({ marks }) => ({ ...unanswered, ...marks })));
}

function progressOf(rows: readonly RunRow[]): number[] {
  const length = rows.reduce((most, { progress }) => Math.max(most, progress.length), 0);
  return Array.from({ length }, (_, i) => mean(rows.map(({ progress }) => progress[i] ?? progress.at(-1) ?? 0)));
}

function summaryOf(agent: string, rows: readonly RunRow[]): AgentSummary {
  const interval = (statistic: typeof mean, read: (row: RunRow) => number | null): Interval | null =>
    pooledInterval(byWorld(rows, read), statistic);
  const assisted = rows.some(({ assisted_score }) => assisted_score !== null);
  return {
    agent,
    runs: rows.length,
    failed: rows.filter(({ status }) => status !== 'completed').length,
    iqm: interval(interquartileMean, ({ score }) => score),
    assisted_iqm: assisted ? interval(interquartileMean, (row) => row.assisted_score ?? row.score) : null,
    regret: interval(mean, ({ regret }) => regret),
    pass_rate: interval(mean, ({ passed }) => Number(passed)),
    coordinates: meansOf(rows.map(({ coordinates }) => coordinates)),
    marks: markMeans(rows),
    progress: progressOf(rows),
  };
}

function opposite({ value, low, high }: Interval): Interval {
  return { value: 1 - value, low: high === null ? null : 1 - high, high: low === null ? null : 1 - low };
}

function comparisonsOf(agents: ReadonlyMap<string, readonly RunRow[]>): Comparison[] {
  const scores = [...agents].map(([name, rows]) => ({ name, strata: byWorld(rows, ({ score }) => score) }));
  return scores.flatMap((ours, i) =>
    scores.slice(i + 1).flatMap((theirs) => {
      const probability = improvement(
        ours.strata.map((runs, world) => runs.map((score, seed) => [score, theirs.strata[world][seed]] as const)),
      );
      return [
        { agent: ours.name, against: theirs.name, probability },
        { agent: theirs.name, against: ours.name, probability: opposite(probability) },
      ];
    }),
  );
}

function taskReport(task: string, rows: readonly RunRow[]): TaskReport {
  const agents = groupsOf(rows, ({ agent }) => agent);
  const [first = []] = agents.values();
  const best = first.flatMap(({ best_protocol }) => best_protocol ?? []);
  return {
    task,
    worlds: new Set(rows.map(({ world }) => world)).size,
    best_protocol: best.length > 0 ? interquartileMean(best) : null,
    agents: [...agents].map(([agent, runs]) => summaryOf(agent, runs)),
    comparisons: comparisonsOf(agents),
  };
}

/** `runs` has one row for each of `cellsOf(plan)`, in that order. */
export function reportOf(plan: Plan, runs: readonly RunRow[]): EvaluationReport {
  const tasks = groupsOf(runs, ({ task }) => task);
  return {
    schema_version: REPORT_VERSION,
    plan_id: planId(plan),
    suite: plan.suite,
    seeds: plan.seeds,
    resamples: RESAMPLES,
    verified: runs.every(({ status }) => status === 'completed' || status === 'failed'),
    tasks: tasksOf(plan).map((task) => taskReport(task, tasks.get(task) ?? [])),
    runs,
  };
}
