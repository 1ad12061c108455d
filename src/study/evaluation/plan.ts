// An evaluation's plan: worlds × agents × seeds. It holds no path, time or key, so every shard makes the same one.
import type { Result } from '../../contract/result.ts';
import { checkedPlan, type Plan, type PlannedAgent, type PlannedWorld } from '../../formats/evaluation.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { fileName, memberName, namer } from './names.ts';

export const DEFAULTS = { count: 4, seeds: [0, 1, 2], timeLimit_s: 1800, silenceLimit_s: 120 } as const;

export interface PlanRequest {
  readonly worlds: readonly PlannedWorld[];
  readonly agents: readonly PlannedAgent[];
  readonly seeds: readonly number[];
  readonly suite?: string;
  /** That of the generated worlds. */
  readonly key?: string;
  readonly changeProbability?: number;
  readonly assist?: boolean;
  readonly timeLimit_s?: number;
  readonly silenceLimit_s?: number;
}

/** One run of a plan. */
export interface Cell {
  readonly world: PlannedWorld;
  readonly agent: PlannedAgent;
  readonly seed: number;
}

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function planOf(request: PlanRequest): Result<Plan> {
  return checkedPlan({
    suite: request.suite ?? null,
    key_id: request.key === undefined ? null : hashJson(['evaluation key', request.key]),
    change_probability: request.changeProbability ?? 0,
    assist: request.assist ?? false,
    time_limit_s: request.timeLimit_s ?? DEFAULTS.timeLimit_s,
    silence_limit_s: request.silenceLimit_s ?? DEFAULTS.silenceLimit_s,
    seeds: [...request.seeds].sort((a, b) => a - b),
    agents: [...request.agents],
    worlds: [...request.worlds],
  });
}

const planIds = new WeakMap<Plan, string>();

export function planId(plan: Plan): string {
  const id = planIds.get(plan) ?? hashJson(plan);
  planIds.set(plan, id);
  return id;
}

/** The first members of each family. The tasks take turns, so that shards get a like share of the slow ones. */
export function familyWorlds(families: readonly string[], count: number): PlannedWorld[] {
  return Array.from({ length: count }, (_, index) =>
    families.map((family) => ({ name: memberName(family, index), task: family, source: { family, index } })),
  ).flat();
}

export interface GivenWorld {
  readonly name: string;
  readonly world: CompiledWorld;
}

/** Worlds with one task card are one task. A world that is given twice counts once. */
export function givenWorlds(given: readonly GivenWorld[]): Map<PlannedWorld, CompiledWorld> {
  const [worldName, taskName] = [namer(), namer()];
  const tasks = new Map<string, string>();
  const hashes = new Set<string>();
  const planned = new Map<PlannedWorld, CompiledWorld>();
  for (const { name, world } of given) {
    const hash = hashJson(world.document);
    if (hashes.has(hash)) continue;
    hashes.add(hash);
    const task = tasks.get(world.contractId) ?? taskName(world.card.task.id);
    tasks.set(world.contractId, task);
    planned.set({ name: worldName(fileName(name)), task, source: { hash } }, world);
  }
  return planned;
}

export function tasksOf({ worlds }: Plan): string[] {
  return [...new Set(worlds.map(({ task }) => task))];
}

/** World by world. A shard is one stretch of them, and so needs few of the worlds. */
export function cellsOf({ worlds, agents, seeds }: Plan, { index, count }: Shard = { index: 1, count: 1 }): Cell[] {
  const cells = worlds.flatMap((world) => seeds.flatMap((seed) => agents.map((agent) => ({ world, agent, seed }))));
  const bound = (shards: number): number => Math.floor((cells.length * shards) / count);
  return cells.slice(bound(index - 1), bound(index));
}

/** The entries in which two plans differ. */
export function planDifferences(one: Plan, other: Plan): string[] {
  return (Object.keys(one) as (keyof Plan)[]).filter((key) => hashJson(one[key]) !== hashJson(other[key]));
}
