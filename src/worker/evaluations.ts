// Evaluations for the Agents screen, by the code of `generate`, `evaluate` and `report`. Any worker can take any run.
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { type Plan, type PlannedAgent, readPlan } from '../formats/evaluation.ts';
import { BUNDLED_FAMILIES } from '../formats/family-bundled.ts';
import { readableJson, trajectoryFile } from '../formats/readable.ts';
import { readWorld } from '../formats/world.ts';
import { COORDINATE_GROUPS } from '../study/campaign/coordinates.ts';
import { ALL_AGENTS, builtInAgent } from '../study/evaluation/agents.ts';
import type { Interval } from '../study/evaluation/bootstrap.ts';
import { Judge, type RunRow } from '../study/evaluation/judge.ts';
import { byteLimit, outcomeFile, PLAN_FILE, recordFile, worldFile } from '../study/evaluation/layout.ts';
import { memberName } from '../study/evaluation/names.ts';
import { type Cell, cellsOf, type GivenWorld, givenWorlds, planId, planOf } from '../study/evaluation/plan.ts';
import { playCell } from '../study/evaluation/play.ts';
import { type AgentSummary, type EvaluationReport, reportOf, type TaskReport } from '../study/evaluation/report.ts';
import { reportFiles } from '../study/evaluation/report-files.ts';
import { type Family, familyOf, memberOf } from '../study/family/family.ts';
import { generateMember } from '../study/family/generate.ts';
import type { Run } from '../study/run.ts';
import { readFile } from './read-file.ts';

export type { AgentSummary, EvaluationReport, Interval, Plan, RunRow, TaskReport };

export type FamilySource = { readonly bundled: string } | { readonly worldText: string };

export interface FamilyRequest {
  readonly source: FamilySource;
  readonly key: string;
  readonly count: number;
  readonly agents: readonly string[];
  readonly seeds: number;
  readonly changeProbability: number;
  readonly assist: boolean;
}

export interface FamilyOffer {
  readonly families: readonly string[];
  readonly agents: readonly string[];
  /** The open world's task, if it compiles. */
  readonly task: string | null;
  readonly declared: boolean;
}

/** A plan that is played here, with the text of each world by its name. */
export interface Generated {
  readonly plan: Plan;
  readonly worlds: Readonly<Record<string, string>>;
}

export type RunName = Pick<RunRow, 'world' | 'agent' | 'seed'>;

/** A folder's plan, and where its files should be. */
export interface Contents {
  readonly plan: Plan;
  readonly id: string;
  /** The path of each world, by its name. */
  readonly worlds: Readonly<Record<string, string>>;
  readonly runs: readonly (RunName & { readonly paths: readonly string[] })[];
}

export interface Findings {
  readonly report: EvaluationReport;
  /** The labels of the process coordinates, in their groups. */
  readonly coordinates: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

function familyFrom(source: FamilySource): Result<Family> {
  if ('bundled' in source) return familyOf(source.bundled);
  const world = readWorld(source.worldText);
  return world.ok ? familyOf(world.value) : fail(`The open world does not compile. ${world.reason}`);
}

/** For what this service itself made or offered, so a failure is a bug. */
function sure<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

function nameOf({ world, agent, seed }: Cell): RunName {
  return { world: world.name, agent: agent.name, seed };
}

function cellOf({ worlds, agents }: Plan, run: RunName): Cell {
  const world = worlds.find(({ name }) => name === run.world);
  const agent = agents.find(({ name }) => name === run.agent);
  if (!world || !agent) throw new Error(`The plan has no run of ${run.agent} on ${run.world}.`);
  return { world, agent, seed: run.seed };
}

function played({ plan, worlds }: Generated, run: RunName): Run {
  return playCell(plan, cellOf(plan, run), ({ name }) => sure(readWorld(worlds[name])));
}

let latest: { readonly occasion: string; readonly judge: Judge } | undefined;

/** A judge remembers what it has read, so a folder that is opened again gets a new one. */
function judgeFor(plan: Plan, occasion: string): Judge {
  if (latest?.occasion !== occasion) latest = { occasion, judge: new Judge(plan) };
  return latest.judge;
}

function textOf(file: Blob, path: string): Promise<Result<string>> {
  return readFile(file, byteLimit(path)).catch(() =>
    fail('The file could not be read. It may have changed since the folder was chosen.'),
  );
}

export const evaluations = {
  offer(worldText: string): FamilyOffer {
    const world = readWorld(worldText);
    return {
      families: BUNDLED_FAMILIES,
      agents: ALL_AGENTS,
      task: world.ok ? world.value.card.task.id : null,
      declared: world.ok && world.value.document.family !== undefined,
    };
  },

  /** Whether the family's members may meet a change of law. It fails for a world that has no family. */
  mayChange(source: FamilySource): Result<boolean> {
    const family = familyFrom(source);
    return family.ok ? ok(family.value.changes.length > 0) : family;
  },

  /** The text of the file that `generate` writes. */
  member({ source, key }: FamilyRequest, index: number): Result<string> {
    const family = familyFrom(source);
    const document = family.ok ? generateMember(family.value, key, index) : family;
    return document.ok ? readableJson(document.value) : document;
  },

  /** The plan that `evaluate` makes of a folder with these members. */
  planFor(request: FamilyRequest, members: readonly string[]): Result<Generated & { readonly runs: RunName[] }> {
    const { changeProbability, assist } = request;
    const given = members.map((text, index): GivenWorld => {
      const world = sure(readWorld(text));
      return { name: memberName(world.card.task.id, index), world };
    });
    const unchanging = given.find(({ world }) => !memberOf(world)?.changes.length);
    if (changeProbability > 0 && unchanging) return fail(`${unchanging.name} has no law that may change.`);
    const planned = [...givenWorlds(given)];
    const plan = planOf({
      worlds: planned.map(([world]) => world),
      agents: request.agents.map((name): PlannedAgent => sure(builtInAgent(name))),
      seeds: Array.from({ length: request.seeds }, (_, seed) => seed),
      changeProbability,
      assist,
    });
    if (!plan.ok) return plan;
    const texts = planned.map(([{ name }, world]) => [name, members[given.findIndex((one) => one.world === world)]]);
    return ok({ plan: plan.value, worlds: Object.fromEntries(texts), runs: cellsOf(plan.value).map(nameOf) });
  },

  play(generated: Generated, run: RunName): RunRow {
    const { plan } = generated;
    return judgeFor(plan, planId(plan)).played(cellOf(plan, run), played(generated, run));
  },

  /** Plays the run again, which gives the record that `evaluate` would write. */
  record(generated: Generated, run: RunName): Result<Blob> {
    return trajectoryFile(played(generated, run));
  },

  planFile: (): string => PLAN_FILE,

  async contents(planFile: Blob): Promise<Result<Contents>> {
    const text = await textOf(planFile, PLAN_FILE);
    const read = text.ok ? readPlan(text.value) : text;
    if (!read.ok) return fail(`${PLAN_FILE}: ${read.reason}`);
    const plan = read.value;
    if (plan.worlds.length * plan.agents.length * plan.seeds.length > LIMITS.studioRuns)
      return fail(`The studio opens up to ${LIMITS.studioRuns.toLocaleString('en')} runs. Use "chemworld report".`);
    return ok({
      plan,
      id: planId(plan),
      worlds: Object.fromEntries(plan.worlds.map((world) => [world.name, worldFile(world)])),
      runs: cellsOf(plan).map((cell) => ({
        ...nameOf(cell),
        paths: [worldFile(cell.world), recordFile(cell), outcomeFile(cell)],
      })),
    });
  },

  /** `files` are those of the run's paths that the folder has. Their text is let go with the answer. */
  async verify(plan: Plan, occasion: string, run: RunName, files: ReadonlyMap<string, Blob>): Promise<RunRow> {
    const texts = new Map<string, Result<string>>();
    for (const [path, file] of files) texts.set(path, await textOf(file, path));
    return judgeFor(plan, occasion).stored(cellOf(plan, run), (path) => texts.get(path));
  },

  findings(plan: Plan, rows: readonly RunRow[]): Findings {
    return { report: reportOf(plan, rows), coordinates: COORDINATE_GROUPS };
  },

  /** One of the files that `report` writes. */
  reportFile(report: EvaluationReport, name: string): Blob {
    return new Blob([reportFiles(report)[name]]);
  },
};
