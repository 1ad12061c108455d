import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Edition } from '../editions/edition.ts';
import { EDITIONS, editionOf, NEWEST_EDITION } from '../editions/registry.ts';
import type { ComponentKind } from '../model/kind.ts';
import { CAPACITY_L } from '../model/vessel.ts';
import type { VesselLaws } from '../model/vessel-laws.ts';
import {
  channelCards,
  FAILURE_CHARGES,
  instrumentCard,
  materialsOf,
  operationCard,
  outlineOf,
  workflowOf,
} from './card.ts';
import { chosenLaws } from './chosen-laws.ts';
import { nodesOf, readComponents, reportFaults, SHAPE } from './components.ts';
import { coveredPart } from './covered.ts';
import type { Diagnostic } from './diagnostics.ts';
import { checkEvaluation, defaultsOf, episodeOf, GATED, scoringOf } from './evaluation.ts';
import { withFixes } from './fixes.ts';
import { checkLifecycle } from './lifecycle.ts';
import { type Laws, readLaws } from './read-laws.ts';
import { Report } from './report.ts';
import { checkCardNames, checkResources, fewestActions, publicResources } from './resources.ts';
import { documentSchema, resourceCardSchema, taskSchema } from './sections.ts';
import { bindChannels, exposeInstruments, exposeOperations } from './surface.ts';
import { checkTopology, warnOfFreeInputs } from './topology.ts';
import { type Placed, place, readWiring, wireOf } from './wiring.ts';
import { feedFixes, type Topology } from './wiring-fixes.ts';
import type { Compilation, CompiledWorld } from './world.ts';

const VALUES = { key: 'invalid_shape', value: 'invalid_parameter' } as const;

function placedImplied(report: Report, kind: ComponentKind): Placed {
  const written = kind.topLevel ? valueAt(report.document, [kind.name]) : undefined;
  return {
    kind,
    role: kind.name,
    parameters: written === undefined ? {} : (report.salvage(kind.parameters, written, [kind.name], VALUES) ?? {}),
    at: written === undefined ? ['laws', kind.name] : [kind.name],
    links: { inputs: {}, feeds: [], upstream: [] },
  };
}

function versionFault(document: Json): string | undefined {
  if (!isObject(document)) return 'A world is an object with schema_version, composition_id, components and task.';
  const version = document.schema_version;
  if (version === undefined || editionOf(version)) return undefined;
  const known = EDITIONS.flatMap(({ reads }) => reads.map((name) => `"${name}"`)).join(' and ');
  return `This release reads ${known}, not ${JSON.stringify(version)}. If the file comes from a newer release, update ChemWorld Studio.`;
}

function checkPlacements(topology: Topology, placed: readonly Placed[]): void {
  for (const component of placed) {
    const free = component.kind.inputs.find(({ name }) => component.links.inputs[name].length === 0);
    const faults = component.kind.checkPlacement?.(component);
    reportFaults(topology.report, component, faults, free && feedFixes(topology, component, free));
    warnOfFreeInputs(topology, component);
  }
}

function componentCard(
  report: Report,
  edition: Edition,
  { kind: { name }, role, parameters, at }: Placed,
): TaskCard['task']['components'][number] {
  const covered = coveredPart(report, edition, { part: 'parameters', name, at: [...at, 'parameters'] }, parameters);
  return { kind: name, role, parameters: covered as JsonObject };
}

function startsWithMaterial(laws: Laws | undefined): boolean {
  return !laws || Object.values((laws.stages[0].laws as VesselLaws).initial_charge).some((row) => row?.mol);
}

/** Runs the eight checks of the paper's §3.2. A world is built only if none of them found a fault. */
function build(topology: Topology, registry = topology.edition.registry): CompiledWorld | undefined {
  const { report, edition, kinds, components, wiring } = topology;
  const document = report.document as JsonObject;
  const implied = edition.implied(document).map((kind) => placedImplied(report, kind));
  const ownKeys = implied.filter(({ kind }) => kind.topLevel).map(({ kind }) => kind.name);
  const rest = Object.fromEntries(Object.entries(document).filter(([key]) => !ownKeys.includes(key)));
  const head = report.parse(documentSchema, rest, [], SHAPE);
  const declared = place(components, wiring.links);
  const placed = [...implied, ...declared];
  checkTopology(topology);
  checkPlacements(topology, placed);
  const publicComponents = declared.map((component) => componentCard(report, edition, component));
  const laws = readLaws(report, edition, placed, kinds);

  const task = report.salvage(taskSchema, isObject(document.task) ? document.task : {}, ['task'], VALUES) ?? {};
  const authoredCard = valueAt(document, ['resource_card']);
  const card = isObject(authoredCard)
    ? report.salvage(resourceCardSchema, authoredCard, ['resource_card'], VALUES)
    : undefined;
  const defaults = defaultsOf(edition, placed);
  const { mode, termination } = episodeOf(report, task, defaults);
  const instruments = exposeInstruments(report, task, placed);
  const operations = exposeOperations(topology, {
    edition,
    task,
    placed,
    instruments,
    discardByCard: !!card && mode === 'campaign',
  });
  const gated = placed.filter(({ kind }) => kind.workflow && termination === GATED);
  checkLifecycle(report, {
    task,
    mode,
    gated,
    placed,
    operations,
    instruments,
    startsWithMaterial: startsWithMaterial(laws),
  });
  checkResources(report, { task, card, placed, instruments });
  checkCardNames(report, { task, card, placed, instruments }, kinds);
  checkEvaluation(topology, task, placed);
  if (report.errors.length > 0 || !head || !laws) return undefined;

  const channels = bindChannels(laws.stages, instruments);
  const contract: TaskCard = {
    task: {
      id: head.composition_id,
      description: task.description ?? '',
      split: head.world_split ?? defaults.split,
      difficulty: task.difficulty ?? defaults.difficulty,
      tags: task.tags ?? [],
      seeds: task.seeds ?? defaults.seeds,
      budget: task.budget ?? task.resources?.operation_budget ?? Math.max(defaults.budget, fewestActions(placed)),
      episode_mode: mode,
      termination,
      components: publicComponents,
      connections: wiring.links.map(wireOf).sort((a, b) => (`${a.from} ${a.to}` < `${b.from} ${b.to}` ? -1 : 1)),
      outline: outlineOf(placed, operations, instruments),
      workflows: Object.fromEntries(gated.map(({ kind }) => [kind.name, workflowOf(kind, instruments)])),
    },
    operations: operations.map(operationCard),
    instruments: instruments.map((instrument) => instrumentCard(instrument, channels)),
    observations: channelCards(edition, channels),
    resources: publicResources(task, card),
    failures: FAILURE_CHARGES,
    scoring: scoringOf(task, placed, defaults),
    materials: materialsOf(operations),
    ...Object.fromEntries(implied.flatMap(({ kind, parameters }) => (kind.topLevel ? [[kind.name, parameters]] : []))),
    safety: {
      safety_limit: task.safety_limit ?? defaults.safety_limit,
      capacity_L: CAPACITY_L,
      invariants: placed.flatMap(({ kind }) => kind.invariants?.map(({ name }) => name) ?? []),
    },
  };
  return {
    ...laws,
    ...edition.identify(contract, laws.laws, () => chosenLaws(edition, laws)),
    edition,
    document,
    kinds: registry,
    card: contract,
    operations,
    channels,
    protocols: (head.protocols ?? {}) as CompiledWorld['protocols'],
    lineage: head.lineage ?? [],
  };
}

function topologyOf(document: Json, registry?: readonly ComponentKind[]): Topology {
  const report = new Report(document);
  const edition = editionOf(valueAt(document, ['schema_version'])) ?? NEWEST_EDITION;
  const kinds = edition.kinds(registry ?? edition.registry, document);
  const components = readComponents(report, kinds);
  return { report, edition, kinds, components, wiring: readWiring(report, components, kinds) };
}

/** They come after the fixes are tried, since no edit but an upgrade mends them. */
function supersededIn(world: CompiledWorld): Diagnostic[] {
  const offer = 'World 2 corrects this: upgrade the world on the Design screen, or with "chemworld upgrade".';
  return world.edition
    .differences(world)
    .flatMap(({ at, fault }) =>
      fault ? { code: 'superseded_physics', at, path: at.join('.'), message: `${fault} ${offer}` } : [],
    );
}

/** Compiles a world document, or says all that is wrong with it. It fails closed, and never throws. */
export function compileWorld(input: unknown, registry?: readonly ComponentKind[]): Compilation {
  const document = plainJson(input, LIMITS.documentBytes);
  const topology = topologyOf(document.ok ? document.value : null, registry);
  const { report, wiring } = topology;
  const fault = document.ok ? versionFault(document.value) : document.reason;
  const graph = { nodes: nodesOf(report), wires: wiring.wires, defaultWiring: wiring.isDefault };
  if (fault) {
    const diagnostic = {
      code: 'unsupported_version',
      path: 'schema_version',
      at: ['schema_version'],
      message: fault,
    } as const;
    return { accepted: false, graph, diagnostics: [diagnostic], warnings: [] };
  }
  const world = build(topology, registry);
  const { errors, warnings } = withFixes(report, (mended) => {
    const trial = topologyOf(mended, registry);
    build(trial, registry);
    return trial.report;
  });
  return world
    ? { accepted: true, world, graph, diagnostics: [], warnings: [...warnings, ...supersededIn(world)] }
    : { accepted: false, graph, diagnostics: errors, warnings };
}
