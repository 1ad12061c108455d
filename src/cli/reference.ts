// Writes docs/reference.md from the kinds' declarations. `npx vitest run docs -u` renews it.

import type { Field } from '../contract/action.ts';
import { isObject, type JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Scoring, SHARE } from '../contract/task.ts';
import { catalogue, type KindCard, kindCard } from '../kernel/compiler/catalogue.ts';
import { DIAGNOSTIC_CODES } from '../kernel/compiler/diagnostics.ts';
import { OBJECTIVES } from '../kernel/compiler/scoring.ts';
import { allInstruments } from '../kernel/compiler/surface.ts';
import { KINDS } from '../kernel/components/registry.ts';
import { shelf } from '../kernel/components/shelf/kind.ts';
import { vesselKind } from '../kernel/model/vessel-kind.ts';

const LIMIT_MEANINGS: Record<keyof typeof LIMITS, string> = {
  documentBytes: 'Bytes of a world, mechanism, actions, lesson or fork file, and of a link once unpacked',
  trajectoryBytes: 'Bytes of a trajectory, also once unpacked from gzip',
  trajectoryLines: 'Lines of a trajectory, blank ones included',
  nesting: 'Levels of nesting',
  yamlAliases: 'YAML aliases',
  diagnostics: 'Faults listed for one world; the rest are counted',
  species: 'Species in a mechanism',
  reactions: 'Reactions in a mechanism',
  bottles: 'Bottles on a shelf',
  vessels: 'Vessels in a plant',
  lines: 'Lines in a plant',
  asks: 'Numbers that a task asks for',
  variations: 'Variations of a family',
  members: 'Worlds generated from a family and a key',
  formulaCharacters: 'Characters in a rate formula or a score',
  formulaDepth: 'Depth of brackets, powers and signs in a formula',
  formulaConstants: 'Constants of one rate formula',
  tableBytes: 'Bytes of a table of measurements',
  tableColumns: 'Columns of a table of measurements',
  fitReadings: 'Readings in one fit',
  fitExperiments: 'Experiments in one fit',
  fitLaws: 'Laws that one fit moves',
  budget: 'Actions in a budget',
  evaluationRuns: 'Runs in one evaluation',
  studioRuns: 'Runs in a folder that the studio opens',
  solverSteps: 'Solver steps in one integration; past it the action rolls back',
  actionCharacters: 'Characters in one action; past it the action is rejected',
  rationaleCharacters: 'Characters in the rationale of an action',
  recipeActions: 'Actions in one `recipe` call',
  submissionCharacters: 'Characters in one `submit` call',
  mcpLineCharacters: 'Characters in one message to `mcp`',
};

function table(header: readonly string[], rows: readonly (readonly unknown[])[]): string {
  const line = (cells: readonly unknown[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

function code(name: string): string {
  return `\`${name}\``;
}

function domainOf(field: Field): string {
  if (field.type === 'text') return 'text';
  if (field.type === 'choice') return field.choices.map(({ label }) => label).join(', ') || 'by name';
  return `${field.min_exclusive ? 'above ' : ''}${field.min} to ${field.max}${field.optional ? ', optional' : ''}`;
}

function componentRow({ name, summary, inputs, output }: KindCard): unknown[] {
  const ports = inputs.map((port) => `${code(port.name)}${port.required ? '' : ' (optional)'}`);
  return [`[${name}](models/${name.replaceAll('_', '-')}.md)`, ports.join(', '), output ? code(output) : '', summary];
}

function parameterRows({ name, parameters }: KindCard): unknown[][] {
  const properties = (isObject(parameters.properties) ? parameters.properties : {}) as Record<string, JsonObject>;
  return Object.entries(properties).map(([key, schema]) => [name, code(key), schema.description ?? '']);
}

function operationRows({ operations }: KindCard): unknown[][] {
  return operations.map(({ index, name, component, summary, fields, aliases }) => {
    const described = Object.entries(fields).map(([key, field]) => {
      const spellings = [key, ...Object.keys(aliases).filter((alias) => aliases[alias] === key)];
      return `${spellings.map(code).join(' or ')}: ${domainOf(field)}`;
    });
    return [index ?? '', code(name), component, described.join('<br>'), summary];
  });
}

function weighted(weights: Scoring['weights']): string {
  const terms = Object.entries(weights).map(([name, weight]) => `${weight}·${code(name)}`);
  return terms.join(' + ').replaceAll('+ -', '− ');
}

function scoreRows(): unknown[][] {
  const families = KINDS.flatMap(({ scores = [] }) => scores).sort((a, b) => a.rank - b.rank);
  return families.map(({ family, chosenBy, weights, gate }) => [
    family,
    chosenBy.map(code).join(', '),
    gate ? `(${weighted(weights)})·min(1, ${code(gate.channel)}/${gate.full_at})` : weighted(weights),
  ]);
}

export function referencePage(): string {
  const cards = catalogue();
  const place = ([index]: unknown[]): number => (index === '' ? Number.MAX_VALUE : Number(index));
  const operations = [kindCard(vesselKind), kindCard({ ...shelf, ...shelf.onShelf?.([]) }), ...cards]
    .flatMap(operationRows)
    .sort((a, b) => place(a) - place(b));
  const channels = new Map(KINDS.flatMap((kind) => (kind.channels ?? []).map((channel) => [channel.name, channel])));
  const channelRows = [...channels.values()].map(
    ({ name, meaning, noise, relativeNoise, unit = '', range = SHARE }) => [
      code(name),
      cards
        .filter((card) => card.channels.some((channel) => channel.name === name))
        .map((card) => card.name)
        .join(', '),
      meaning,
      `${range.join(' to ')} ${unit}`.trim(),
      Object.entries(noise)
        .map(([instrument, sd]) => `${instrument} ${sd}`)
        .concat(relativeNoise ? `and ${100 * relativeNoise}% of the value` : [])
        .join(', '),
    ],
  );
  const instruments = allInstruments(KINDS).map(({ name, cost, sample_volume_L }, index) => [
    index,
    code(name),
    cost,
    sample_volume_L,
  ]);
  return `${[
    '# Reference',
    "This page is generated from the components' declarations by `npx vitest run docs -u`.",
    '## Components',
    table(['Kind and model card', 'Inputs', 'Output', 'Does'], cards.map(componentRow)),
    '## Parameters',
    'All are public and optional. A range is `[low, high]`.',
    table(['Kind', 'Parameter', 'Meaning'], cards.flatMap(parameterRows)),
    '## Operations',
    "A field is in the unit of its name. These are world 2's bounds on the paper's shelf, which a component's parameters may narrow. [Your own shelf](chemistry.md#the-shelf) has `pour` and `weigh` in place of `quench` and the `add_` operations, and wider bounds. A [plant](plants.md#operations) adds `move` and `set_pump`. The task card has a world's own.",
    table(['Index', 'Operation', 'From', 'Fields', 'Does'], operations),
    '## Instruments',
    table(['Index', 'Instrument', 'Cost', 'Sample (L)'], instruments),
    '## Channels',
    'A reading is the true value plus Gaussian noise, clipped to its range. Observation’s `calibrated` adds `ID_mol_L`. `cost`, [`safety_risk`](chemistry.md#nothing-hidden-is-free) and `score` have no noise of their own.',
    table(['Channel', 'From', 'Meaning', 'Range', 'Standard deviation'], channelRows),
    '## Scores',
    'Unless the task has a formula, its score is the first row that one of its metrics chooses, and else `reaction_score`. Each sum is clipped to 0–1, and a channel that is unread counts as 0. With a `shelf`, terms that the world lacks give their weight to the others. The task card’s `scoring` has the weights in force.',
    table(['Score', 'Chosen by', 'Is'], scoreRows()),
    table(
      ['Objective', '`reaction_score`'],
      Object.entries(OBJECTIVES).map(([name, weights]) => [code(name), weighted(weights)]),
    ),
    '## Diagnostics',
    table(
      ['Code', 'Means'],
      Object.entries(DIAGNOSTIC_CODES).map(([name, meaning]) => [code(name), meaning]),
    ),
    '## Limits',
    table(
      ['Of', 'At most'],
      Object.entries(LIMIT_MEANINGS).map(([name, what]) => [
        what,
        LIMITS[name as keyof typeof LIMITS].toLocaleString('en'),
      ]),
    ),
  ].join('\n\n')}\n`;
}
