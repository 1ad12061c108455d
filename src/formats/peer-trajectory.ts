// The Python package's trajectories: one self-contained record for each action, and no header.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt, withValueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { resourceCardSchema } from '../kernel/compiler/sections.ts';
import { WORLD_VERSION } from '../kernel/editions/world-1/versions.ts';
import { bundledDocument } from './bundled.ts';
import { kindOfValue, refusalOfValue } from './file-kind.ts';
import { type Line, lineFault, objectIn, refusalOfLines, STRING_TOKEN } from './trajectory-lines.ts';

/** What both programs mean the same by. The rest comes from each one's own chemistry. */
export const STATUS_FIELDS = [
  'transaction_status',
  'rollback_reason',
  'experiment_index',
  'terminated',
  'truncated',
] as const;

export interface PeerStep {
  readonly action: Json;
  /** Those of `STATUS_FIELDS` that the record has. */
  readonly statuses: JsonObject;
  /** The channels that had been read. */
  readonly observation: Readonly<Record<string, number>>;
  readonly reward: number | null;
  readonly leaderboard_score: number | null;
}

export interface PeerTrajectory {
  /** Our document for the world that was run, with the run's overrides written in. */
  readonly world: JsonObject;
  readonly seed: number;
  readonly agent: string | null;
  readonly steps: readonly PeerStep[];
  /** What was overridden, assumed or could not be carried over. */
  readonly notes: readonly string[];
}

const TASKLESS = { name: 'ChemWorld', scenario: 'reaction-to-assay' };
const SETTINGS: readonly JsonPath[] = [
  ['world_split'],
  ['task', 'objective'],
  ['task', 'budget'],
  ['task', 'episode_mode'],
  ['task', 'safety_limit'],
];
const STRING_OR_NON_NUMBER = new RegExp(`${STRING_TOKEN.source}|NaN|-?Infinity`, 'g');
const OPERATION_BUDGET = ['task', 'resources', 'operation_budget'];

/** Python writes NaN and the infinities bare. They become text, as they do in our own records. */
function recordIn({ text }: Line): JsonObject | undefined {
  const quoted = (token: string): string => (token.startsWith('"') ? token : `"${token}"`);
  return objectIn(text) ?? objectIn(text.replace(STRING_OR_NON_NUMBER, quoted));
}

export function isPeerTrajectory(lines: readonly Line[]): boolean {
  return lines.length > 0 && kindOfValue(recordIn(lines[0])) === 'peer_trajectory';
}

function baseWorld(first: JsonObject, notes: string[]): Result<Json> {
  if (isObject(first.composition_request)) return ok(first.composition_request);
  const { schema_version, task_id, benchmark_task_id } = first;
  const name = (String(schema_version).endsWith('-0.1') ? benchmark_task_id : task_id) ?? TASKLESS.name;
  if (name === TASKLESS.name) notes.push(`The run had no task, so it is made on ${TASKLESS.scenario}.`);
  const bundled = typeof name === 'string' && bundledDocument(name === TASKLESS.name ? TASKLESS.scenario : name);
  if (bundled) return ok(bundled);
  return fail(
    `Its task, ${JSON.stringify(name)}, is not one of the reference tasks, and it has no composition request.`,
  );
}

function overridden(base: Json, first: JsonObject, notes: string[]): Json | undefined {
  let world: Json | undefined = base;
  for (const path of SETTINGS) {
    const name = String(path.at(-1));
    const [value, usual] = [first[name] ?? null, valueAt(base, path) ?? null];
    if (value === null || value === usual) continue;
    if (usual !== null)
      notes.push(`The run set ${name} to ${JSON.stringify(value)}, in place of ${JSON.stringify(usual)}.`);
    world = withValueAt(world, path, value);
    // These two would now contradict the setting. Left out, they follow it.
    if (name === 'budget' && valueAt(world, OPERATION_BUDGET)) world = withValueAt(world, OPERATION_BUDGET, undefined);
    if (name === 'episode_mode' && usual !== null) world = withValueAt(world, ['task', 'termination'], undefined);
  }
  const card = first.campaign_resource_card;
  if (!isObject(card)) return world;
  notes.push('Its resource card applies.');
  const caps = Object.entries(card).filter(([name]) => Object.hasOwn(resourceCardSchema.shape, name));
  return withValueAt(
    withValueAt(world, ['schema_version'], WORLD_VERSION),
    ['resource_card'],
    Object.fromEntries(caps),
  );
}

function notCarriedOver(first: JsonObject): string[] {
  const { seed = 0, observation_seed, observation_noise_mode: noise, electrochemical_workflow_mode: workflow } = first;
  return [
    (first.mechanism_family_intervention_hash || first.world_family_intervention_hash) &&
      'It ran in a forked world. The file does not hold the fork, so its actions run on the parent.',
    ((observation_seed ?? seed) !== seed || (noise ?? 'sequential') !== 'sequential') &&
      'Its observation seed and noise mode are not used: noise here is keyed by the seed of the run.',
    workflow &&
      `Its workflow mode, ${JSON.stringify(workflow)}, is not used: operations may come in any order that their preconditions allow.`,
  ].filter((note): note is string => typeof note === 'string' && note !== '');
}

function stepOf(record: JsonObject): PeerStep {
  const number = (name: string, older: string): number | null => {
    const value = valueAt(record, ['evaluation_outcome', name]) ?? record[older];
    return typeof value === 'number' ? value : null;
  };
  const observation = valueAt(record, ['environment_outcome', 'observation']) ?? record.observation;
  const channels = Object.entries(isObject(observation) ? observation : {});
  return {
    action: record.action,
    statuses: Object.fromEntries(STATUS_FIELDS.filter((name) => name in record).map((name) => [name, record[name]])),
    observation: Object.fromEntries(
      channels.filter((entry): entry is [string, number] => typeof entry[1] === 'number'),
    ),
    reward: number('online_transition_reward', 'reward'),
    leaderboard_score: number('leaderboard_score', 'leaderboard_score'),
  };
}

function readSteps(lines: readonly Line[], notes: string[]): Result<PeerStep[]> {
  const steps: PeerStep[] = [];
  for (const line of lines) {
    const record = recordIn(line);
    const fault = lineFault(line, record, line === lines.at(-1));
    if (fault) return fault;
    if (!record) notes.push(`The file is cut off in line ${line.number}, which is left out.`);
    else if (!('action' in record)) return fail(`Line ${line.number} has no action.`);
    else if (record.step === steps.length + 1) steps.push(stepOf(record));
    else
      return fail(
        `Line ${line.number} should be step ${steps.length + 1}. A file holds one run, with every step in order.`,
      );
  }
  return ok(steps);
}

export function peerTrajectoryFrom(lines: readonly Line[]): Result<PeerTrajectory> {
  const first = isPeerTrajectory(lines) ? recordIn(lines[0]) : undefined;
  if (!first) {
    const notOne =
      'This is not a trajectory of the Python package: each line must be a whole "chemworld-trajectory-0.2" record.';
    return fail(refusalOfLines(lines, 'peer_trajectory') ?? notOne);
  }
  const newer = refusalOfValue(first, 'peer_trajectory');
  if (newer) return fail(newer);
  const notes: string[] = [];
  const steps = readSteps(lines, notes);
  if (!steps.ok) return steps;
  const seed = first.seed ?? 0;
  if (typeof seed !== 'number' || !Number.isSafeInteger(seed) || seed < 0)
    return fail('Its seed is not a whole number from 0 up.');
  const base = baseWorld(first, notes);
  if (!base.ok) return base;
  const world = plainJson(overridden(base.value, first, notes), LIMITS.documentBytes);
  if (!world.ok) return fail(`Its world cannot be read. ${world.reason}`);
  const agent = valueAt(first, ['agent_metadata', 'agent_name']);
  return ok({
    world: world.value as JsonObject,
    seed,
    agent: typeof agent === 'string' ? agent.replace(/\p{Surrogate}/gu, '') : null,
    steps: steps.value,
    notes: [...notes, ...notCarriedOver(first)],
  });
}
