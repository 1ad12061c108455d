// The library's studies. Each takes a world as `loadWorld` does, and gives plain data that shares nothing with the kernel.
import { AGENTS, findAgent } from '../agents/registry.ts';
import type { Action } from '../contract/action.ts';
import type { JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { bundledWorld } from '../formats/bundled.ts';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { profileRun } from '../study/campaign/profile.ts';
import { runAgent as play } from '../study/campaign/run-agent.ts';
import { familyOf } from '../study/family/family.ts';
import { generateMember } from '../study/family/generate.ts';
import { readFeedback } from '../study/feedback.ts';
import { divergenceOf } from '../study/fork/divergence.ts';
import { judgeFork, runFork } from '../study/fork/fork.ts';
import { replay } from '../study/replay.ts';
import { recordedAnswerMetrics } from '../study/sealed/marks.ts';
import { compiledFrom } from './source.ts';

export interface AgentOptions {
  readonly seed?: number;
  /** As `--feedback` takes it: `delayed:N`, `dropped:PROBABILITY` or `permuted`. */
  readonly feedback?: string;
}

export interface ForkOptions {
  /** The law, as `chemworld laws` lists it, and its new value. */
  readonly path: string;
  readonly value: unknown;
  readonly actions: readonly Action[];
  readonly seed?: number;
}

export interface ForkVerdict {
  /** The child's document, with its lineage. */
  readonly child: object;
  readonly gates: Readonly<Record<string, boolean>>;
  readonly first_state_divergence: number | null;
  readonly first_observation_divergence: number | null;
  readonly trajectories: { readonly parent: string; readonly child: string };
}

export interface RunProfile {
  readonly best_score: number | null;
  readonly coordinates: Readonly<Record<string, number | null>>;
  readonly metrics: Readonly<Record<string, number | null>>;
}

const BAD_SEED = fail('A seed is a whole number from 0 up.');

function isWhole(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

/** The document of one member, counted from 0, of a bundled task's family or of the family that a world declares. */
export function generateWorld(source: string | object, key: string, index = 0): Result<object> {
  if (typeof key !== 'string' || !key.trim()) return fail('A key is text, and not blank.');
  if (!isWhole(index) || index >= LIMITS.members) return fail(`An index is from 0 to ${LIMITS.members - 1}.`);
  const base = typeof source === 'string' && bundledWorld(source) ? ok(source) : compiledFrom(source);
  const family = base.ok ? familyOf(base.value) : base;
  const member: Result<JsonObject> = family.ok ? generateMember(family.value, key, index) : family;
  return structuredClone(member);
}

export function builtInAgents(): string[] {
  return AGENTS.map(({ name }) => name);
}

/** A built-in agent's whole run, as a trajectory file. It holds the private laws. */
export function runAgent(source: string | object, name: string, options: AgentOptions = {}): Result<string> {
  const { seed = 0 } = options;
  if (!isWhole(seed)) return BAD_SEED;
  const feedback = options.feedback === undefined ? ok(null) : readFeedback(String(options.feedback));
  if (!feedback.ok) return feedback;
  const agent = findAgent(name);
  if (!agent.ok) return agent;
  const world = compiledFrom(source);
  return world.ok ? ok(trajectoryText(play(world.value, agent.value, { seed, feedback: feedback.value }))) : world;
}

/** Changes one law, runs the same actions on parent and child, and judges the gates. */
export function forkWorld(
  source: string | object,
  { path, value, actions, seed = 0 }: ForkOptions,
): Result<ForkVerdict> {
  if (!isWhole(seed)) return BAD_SEED;
  if (typeof path !== 'string' || value === undefined || !Array.isArray(actions))
    return fail('A fork needs the "path" of a law, its new "value", and a list of "actions".');
  const plain = plainJson(value, LIMITS.documentBytes);
  if (!plain.ok) return plain;
  const world = compiledFrom(source);
  const fork = world.ok ? runFork(world.value, actions, { path, value: plain.value }, seed) : world;
  if (!fork.ok) return fork;
  const { parent, child } = fork.value;
  const first = divergenceOf(parent, child);
  return ok({
    child: structuredClone(child.world.document),
    gates: Object.fromEntries(judgeFork(fork.value).map(({ name, passed }) => [name, passed])),
    first_state_divergence: first.state,
    first_observation_divergence: first.observation,
    trajectories: { parent: trajectoryText(parent), child: trajectoryText(child) },
  });
}

/** Verifies a trajectory file's text, and gives its process coordinates and metrics. One that was cut off is taken as far as it goes. */
export function profileTrajectory(text: string): Result<RunProfile> {
  const trajectory = readTrajectory(text);
  if (!trajectory.ok) return trajectory;
  const { run, causes } = replay(trajectory.value);
  const cause = causes.find(({ kind }) => kind !== 'incomplete');
  if (cause || !run) return fail(`It does not replay exactly, so it has no profile. ${cause?.message}`);
  const { best_score, coordinates, metrics } = profileRun(run);
  const submitted = recordedAnswerMetrics(run);
  return submitted.ok ? ok({ best_score, coordinates, metrics: { ...metrics, ...submitted.value } }) : submitted;
}
