// Generates compositions from a base world, and counts what they cover.
import type { Action } from '../../contract/action.ts';
import { type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { type Allowances, derivePolicy } from './policy.ts';
import { allPairs, covers, latinHypercube, MARGIN, pairwiseRows, type Row } from './sampling.ts';
import { type Axis, actionsAt, coordinatesOf, type Factor, isAxis, type Point, type Workflow } from './space.ts';

export interface Design extends Allowances {
  readonly name: string;
  readonly seed: number;
  readonly base: JsonObject;
  readonly factors: readonly Factor[];
  readonly workflows: readonly Workflow[];
  /** Latin hypercube samples, and so strata on each axis. */
  readonly samples: number;
  /** Gives each workflow a hypercube of its own, which workflows need when their axes differ. */
  readonly cubePerWorkflow?: boolean;
  /** Rows that a protocol has frozen. Any pair that they miss gets a further row. */
  readonly frozenRows?: readonly Row[];
  readonly budget: number;
  readonly sample_L: number;
}

export interface Case {
  readonly name: string;
  readonly document: JsonObject;
  readonly actions: readonly Action[];
  /** The levels, and the values of the axes that its workflow uses. */
  readonly point: Point;
}

export function axesOf({ workflows }: Pick<Design, 'workflows'>): Axis[] {
  return coordinatesOf(workflows).filter(isAxis);
}

/** The base world, with a budget, resources and a process-time policy that admit all the design's workflows. */
export function withDerivedLimits(design: Design): JsonObject {
  const { name, base, budget, sample_L, measurements, workflows } = design;
  const longest = workflows.map((workflow) => workflow((one) => (isAxis(one) ? one.max : 0)));
  const policy = derivePolicy(name, longest, design);
  const resources = {
    operation_budget: budget,
    sample_volume_L: sample_L,
    time_s: policy.process_time_limit_s,
    instrument_uses: measurements,
    final_assays: 1,
    process_time_policy: policy,
  };
  return { ...base, task: { ...(base.task as JsonObject), budget, resources } };
}

function documentAt(base: JsonObject, factors: readonly Factor[], point: Point): JsonObject {
  let document = base;
  for (const { id, sets = [] } of factors) {
    for (const path of sets) document = withValueAt(document, path, point[id]) as JsonObject;
  }
  return document;
}

/** The value at this share of an axis, in as few digits as keep it well inside its stratum. */
function sampled({ min, max }: Axis, share: number, samples: number): number {
  const value = min + (max - min) * share;
  const slack = (MARGIN * (max - min)) / samples;
  const roundings = [3, 4, 5, 6, 9].map((digits) => Number(value.toPrecision(digits)));
  return roundings.find((rounded) => Math.abs(rounded - value) < slack) ?? value;
}

/** Case i takes row i, sample i and workflow i, each modulo its count. */
export function generateCases(design: Design): Case[] {
  const { factors, workflows, samples, seed } = design;
  const axes = axesOf(design);
  const levelCounts = factors.map(({ levels }) => levels.length);
  const rows = pairwiseRows(levelCounts, seed, design.frozenRows);
  const cubes = (design.cubePerWorkflow ? workflows : [null]).map((_, k) =>
    latinHypercube(axes.length, samples, seed + k),
  );
  const cube = cubes[0].flatMap((_, sample) => cubes.map((one) => one[sample]));
  const base = withDerivedLimits(design);
  return Array.from({ length: Math.max(rows.length, axes.length > 0 ? cube.length : 0, workflows.length) }, (_, i) => {
    const workflow = workflows[i % workflows.length];
    const used = new Set(coordinatesOf([workflow]).map(({ id }) => id));
    const values = axes.map((one, k) => [one.id, sampled(one, cube[i % cube.length][k], samples)] as const);
    const point = Object.fromEntries([
      ...factors.map(({ id, levels }, k) => [id, levels[rows[i % rows.length][k]]]),
      ...values.filter(([id]) => used.has(id)),
    ]);
    const name = `${design.name}-${String(i + 1).padStart(2, '0')}`;
    const document = { ...documentAt(base, factors, point), composition_id: name };
    return { name, document, actions: actionsAt(workflow, point), point };
  });
}

export const TARGETS = ['levels', 'pairs', 'strata', 'interactions'] as const;

export type Coverage = Readonly<Record<(typeof TARGETS)[number], { readonly covered: number; readonly total: number }>>;

function interactionsIn(workflows: readonly (readonly Action[])[]): Set<string> {
  return new Set(
    workflows.flatMap((actions) => actions.slice(1).map((next, i) => `${actions[i].operation} ${next.operation}`)),
  );
}

/** What the cases reach of the design's targets. A level that goes into the document is read back from there. */
export function coverageOf(design: Design, cases: readonly Case[]): Coverage {
  const { factors, samples, workflows } = design;
  const rows = cases.map(({ document, point }) =>
    factors.map(({ id, levels, sets }) =>
      levels.map(canonicalJson).indexOf(canonicalJson(sets ? valueAt(document, sets[0]) : point[id])),
    ),
  );
  const share = (hits: readonly boolean[]): Coverage['levels'] => ({
    covered: hits.filter(Boolean).length,
    total: hits.length,
  });
  const strata = axesOf(design).flatMap(({ id, min, max }) => {
    const hit = cases.map(({ point }) => Math.floor(((Number(point[id]) - min) / (max - min)) * samples));
    return Array.from({ length: samples }, (_, stratum) => hit.includes(stratum));
  });
  const ordered = interactionsIn(cases.map(({ actions }) => actions));
  const pairs = allPairs(factors.map(({ levels }) => levels.length));
  return {
    levels: share(factors.flatMap(({ levels }, k) => levels.map((_, level) => rows.some((row) => row[k] === level)))),
    pairs: share(pairs.map((pair) => rows.some((row) => covers(row, pair)))),
    strata: share(strata),
    interactions: share([...interactionsIn(workflows.map((one) => one(() => 0)))].map((pair) => ordered.has(pair))),
  };
}

export function totalCoverage(parts: readonly Coverage[]): Coverage {
  const entries = TARGETS.map((target) => [
    target,
    { covered: sum(parts.map((part) => part[target].covered)), total: sum(parts.map((part) => part[target].total)) },
  ]);
  return Object.fromEntries(entries);
}
