// From the arguments of `evaluate` to its plan.
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { LIMITS } from '../../contract/limits.ts';
import type { Plan, PlannedAgent, PlannedWorld } from '../../formats/evaluation.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { ALL_AGENTS, builtInAgent, commandAgent } from '../../study/evaluation/agents.ts';
import { fileName, namer } from '../../study/evaluation/names.ts';
import { DEFAULTS, familyWorlds, givenWorlds, planOf } from '../../study/evaluation/plan.ts';
import { SUITES, type SuiteName } from '../../study/evaluation/suites.ts';
import { changeable } from '../../study/evaluation/worlds.ts';
import { memberOf } from '../../study/family/family.ts';
import { Exit, loadWorld, usable } from '../io.ts';
import { statOf } from '../output/target.ts';

export interface Request {
  readonly suite?: SuiteName;
  readonly key?: string;
  readonly count?: number;
  readonly agents?: readonly string[];
  readonly agentCommand?: readonly string[];
  readonly agentName?: readonly string[];
  readonly seeds: readonly number[];
  readonly changeProbability?: number;
  readonly assist?: boolean;
  readonly timeLimit: number;
  readonly silenceLimit: number;
}

export interface Planned {
  readonly plan: Plan;
  /** By name, the worlds that are not generated. */
  readonly given: ReadonlyMap<string, CompiledWorld>;
}

function filesOf(source: string): string[] {
  if (!statOf(source)?.isDirectory()) return [source];
  const names = readdirSync(source).filter((name) => /^[^.].*\.(json|ya?ml)$/i.test(name));
  if (names.length === 0) throw new Exit(`${source}: This folder holds no .json or .yaml file.`);
  return names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).map((name) => join(source, name));
}

function worldsGiven(sources: readonly string[], request: Request): Map<PlannedWorld, CompiledWorld> {
  if (sources.length === 0) throw new Exit('Say what to evaluate on: worlds, folders of worlds, or --suite NAME.');
  if (request.key !== undefined || request.count !== undefined)
    throw new Exit(
      '--key and --count go with --suite. For one family, give the folder that "chemworld generate" wrote.',
    );
  const given = sources.flatMap(filesOf).map((file) => ({ file, name: parse(file).name, world: loadWorld(file) }));
  const unchanging = given.find(({ world }) => !memberOf(world)?.changes.length);
  if (request.changeProbability && unchanging)
    throw new Exit(`${unchanging.file}: It has no member.changes, from which --change-probability draws.`);
  if (request.changeProbability) for (const { file, world } of given) usable(changeable(world), file);
  return givenWorlds(given);
}

function worldsOfSuite(
  suite: SuiteName,
  sources: readonly string[],
  { key, count = DEFAULTS.count }: Request,
): PlannedWorld[] {
  if (sources.length > 0) throw new Exit('Give worlds or --suite, not both.');
  if (!key?.trim()) throw new Exit('--suite needs --key TEXT, from which its worlds follow. Keep it from the agents.');
  if (count < 1 || count > LIMITS.members) throw new Exit(`--count is from 1 to ${LIMITS.members}.`);
  return familyWorlds(SUITES[suite].tasks, count);
}

/** The script's name without its extension, or else the program's. */
function nameOf(command: string): string {
  const script = /([^\s/'"]+)\.(?:[cm]?js|ts|py|sh|jl|r|rb)\b/i.exec(command)?.[1];
  return fileName(script ?? parse(command.trim().split(/\s/)[0]).name);
}

function agentsOf({ agents, agentCommand = [], agentName = [] }: Request): PlannedAgent[] {
  if (agentName.length > agentCommand.length) throw new Exit('Each --agent-name names one --agent-command, in order.');
  const asked = agents?.flatMap((list) => list.split(',').map((name) => name.trim()));
  const names = (asked ?? (agentCommand.length > 0 ? [] : ['all'])).flatMap((name) =>
    name === 'all' ? ALL_AGENTS : name,
  );
  const free = namer();
  for (const taken of [...ALL_AGENTS, ...agentName]) free(taken);
  return [
    ...[...new Set(names)].map((name) => usable(builtInAgent(name), '--agent')),
    ...agentCommand.map((command, i) =>
      usable(commandAgent(agentName[i] ?? free(nameOf(command)), command), '--agent-name'),
    ),
  ];
}

export function plannedFrom(sources: readonly string[], request: Request): Planned {
  const { suite, key, seeds, assist } = request;
  const agents = agentsOf(request);
  const given = suite ? [] : [...worldsGiven(sources, request)];
  const plan = planOf({
    worlds: suite ? worldsOfSuite(suite, sources, request) : given.map(([planned]) => planned),
    agents,
    seeds,
    suite,
    key,
    assist,
    changeProbability: request.changeProbability ?? (suite && SUITES[suite].changeProbability),
    timeLimit_s: request.timeLimit,
    silenceLimit_s: request.silenceLimit,
  });
  if (!plan.ok) throw new Exit(plan.reason);
  return { plan: plan.value, given: new Map(given.map(([{ name }, world]) => [name, world])) };
}
