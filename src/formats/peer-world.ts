import { isObject, type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { type Failure, fail } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { PEER_WORLD_VERSION } from '../kernel/editions/world-1/versions.ts';
import { printJson } from './edit-print.ts';
import { PEER_PARAMETERS, PEER_PATTERNS, type PeerPattern } from './peer-world-patterns.ts';

export interface PeerWorld {
  readonly document: JsonObject;
  readonly text: string;
  /** What the world has that the composition format cannot hold, a sentence each. */
  readonly dropped: readonly string[];
  /** Why the Python package would not compile the file, a sentence each. */
  readonly refused: readonly string[];
}

const LOST_SECTIONS = {
  laws: 'The private laws: the Python package uses its own hidden chemistry.',
  resource_card: 'The resource card, which is a run setting there.',
  protocols: 'The saved protocols.',
  layout: 'The layout of the canvas.',
  lineage: 'The record of the forks that led to this world.',
};

function hasContent(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

function pick(object: Json | undefined, keep: (key: string, value: Json) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(isObject(object) ? object : {}).filter(([key, value]) => keep(key, value)));
}

function isPeerParameter(kind: string, name: string): boolean {
  return PEER_PARAMETERS[kind]?.includes(name) ?? false;
}

function resourcesOf({ card, document }: CompiledWorld): JsonObject {
  const { card: _, process_time_policy: policy, ...caps } = card.resources;
  const written = valueAt(document, ['task', 'resources', 'process_time_policy']);
  return {
    operation_budget: card.task.budget,
    ...caps,
    ...(policy && written ? { process_time_policy: written } : {}),
  };
}

/** Every field is written out, since the package's defaults are not ours, and in plain numbers. */
function taskOf(world: CompiledWorld, pattern: PeerPattern | undefined): JsonObject {
  const { task, scoring, safety, operations, instruments } = world.card;
  const exposed = (key: 'operations' | 'instruments', names: string[]): string[] =>
    valueAt(world.document, ['task', key]) ? names : names.filter((name) => pattern?.[key].includes(name) ?? true);
  return {
    ...pick({ description: task.description, difficulty: task.difficulty }, (_, text) => text !== ''),
    ...(task.tags.length > 0 ? { tags: task.tags } : {}),
    objective: scoring.objective,
    budget: task.budget,
    seeds: task.seeds,
    episode_mode: task.episode_mode,
    termination: task.termination,
    safety_limit: safety.safety_limit,
    operations: exposed(
      'operations',
      operations.map(({ name }) => name),
    ),
    instruments: exposed(
      'instruments',
      instruments.map(({ name }) => name),
    ),
    resources: resourcesOf(world),
    evaluation: { metrics: scoring.metrics, threshold: scoring.threshold },
  };
}

function refusals({ task: own, scoring }: TaskCard, task: JsonObject, pattern: PeerPattern | undefined): string[] {
  if (!pattern) return [`It has no pattern for the components ${own.components.map(({ kind }) => kind).join(', ')}.`];
  const lists = { operations: task.operations, instruments: task.instruments, metrics: scoring.metrics };
  const outside = (['operations', 'instruments', 'metrics'] as const).flatMap((key) => {
    const extra = (lists[key] as readonly string[]).filter((name) => !pattern[key].includes(name));
    return extra.length > 0 ? [`With these components it does not allow the ${key} ${extra.join(', ')}.`] : [];
  });
  const fixed = (['episode_mode', 'termination'] as const)
    .filter((key) => own[key] !== pattern[key])
    .map((key) => `With these components its ${key} must be ${pattern[key]}, not ${own[key]}.`);
  return [...outside, ...fixed];
}

function losses({ card, document }: CompiledWorld, exported: JsonObject): string[] {
  const reopened = compileWorld(exported);
  const wiring = (wires: TaskCard['task']['connections']): string =>
    wires
      .map(({ from, to }) => `${from} ${to}`)
      .sort()
      .join();
  const listed = valueAt(exported, ['task', 'operations']) as readonly string[];
  const instruments = valueAt(exported, ['task', 'instruments']) as readonly string[];
  const unlisted = [...card.operations, ...card.instruments]
    .map(({ name }) => name)
    .filter((name) => !listed.includes(name) && !instruments.includes(name));
  const written = (document.components as readonly JsonObject[]).flatMap(({ kind, parameters }) =>
    Object.keys(parameters ?? {})
      .filter((name) => !isPeerParameter(String(kind), name))
      .map((name) => `${kind}.${name}`),
  );
  return [
    ...Object.entries(LOST_SECTIONS).flatMap(([section, words]) => (hasContent(document[section]) ? [words] : [])),
    wiring(reopened.graph.wires) === wiring(card.task.connections) ? '' : 'The wires, which differ from the default.',
    written.length > 0 ? `The parameters ${written.join(', ')}.` : '',
    unlisted.length > 0 ? `What the package does not offer with these components: ${unlisted.join(', ')}.` : '',
    valueAt(document, ['task', 'evaluation', 'diagnostic']) ? "The campaign's diagnostic rule." : '',
  ].filter((words) => words !== '');
}

/** The world as a composition request of the authors' Python package. */
export function peerWorldOf(world: CompiledWorld): PeerWorld {
  const { id, split, components } = world.card.task;
  const pattern = PEER_PATTERNS.find(
    ({ kinds }) => kinds.length === components.length && components.every(({ kind }) => kinds.includes(kind)),
  );
  const task = taskOf(world, pattern);
  const document = {
    schema_version: PEER_WORLD_VERSION,
    composition_id: id,
    world_split: split,
    components: components.map(({ kind, role, parameters }) => ({
      kind,
      role,
      parameters: pick(parameters, (name, value) => isPeerParameter(kind, name) && value !== undefined),
    })),
    task,
  };
  return {
    document,
    text: `${printJson(document)}\n`,
    dropped: losses(world, document),
    refused: refusals(world.card, task, pattern),
  };
}

/** A composition means the paper's chemistry in one vessel, so only a world of that format can be written as one. */
export function exportRefusal({ edition }: CompiledWorld): Failure | undefined {
  if (edition.reads.includes(PEER_WORLD_VERSION)) return undefined;
  return fail(
    `The Python package has no named substances, bottles or plants, and so cannot read a world of format ${edition.version}. To drive this world from Python, use chemworld serve.`,
  );
}
