import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { KINDS } from '../components/registry.ts';
import type { ComponentKind } from '../model/kind.ts';
import { CAPACITY_L } from '../model/vessel.ts';
import { vesselKind } from '../model/vessel-kind.ts';
import type { VesselLaws } from '../model/vessel-laws.ts';
import { hashJson } from '../numerics/hash.ts';
import {
  channelCards,
  FAILURE_CHARGES,
  instrumentCard,
  materialsOf,
  operationCard,
  outlineOf,
  workflowOf,
} from './card.ts';
import { nodesOf, readComponents, reportFaults, SHAPE } from './components.ts';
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
import { type Compilation, type CompiledWorld, PEER_WORLD_VERSION, WORLD_VERSION } from './world.ts';

const VALUES = { key: 'invalid_shape', value: 'invalid_parameter' } as const;

const VESSEL: Placed = {
  kind: vesselKind,
  role: vesselKind.name,
  parameters: {},
  at: ['laws', vesselKind.name],
  links: { inputs: {}, feeds: [], upstream: [] },
};

function versionFault(document: Json): string | undefined {
  if (!isObject(document)) return 'A world is an object with schema_version, composition_id, components and task.';
  const version = document.schema_version;
  if (version === undefined || version === WORLD_VERSION || version === PEER_WORLD_VERSION) return undefined;
  return `This release reads "${WORLD_VERSION}" and "${PEER_WORLD_VERSION}", not ${JSON.stringify(version)}. If the file comes from a newer release, update ChemWorld Studio.`;
}

function checkPlacements(topology: Topology, placed: readonly Placed[]): void {
  for (const component of placed) {
    const free = component.kind.inputs.find(({ name }) => component.links.inputs[name].length === 0);
    const faults = component.kind.checkPlacement?.(component);
    reportFaults(topology.report, component, faults, free && feedFixes(topology, component, free));
    warnOfFreeInputs(topology, component);
  }
}

function startsWithMaterial(laws: Laws | undefined): boolean {
  return !laws || Object.values((laws.stages[0].laws as VesselLaws).initial_charge).some((row) => row?.mol);
}

/** Runs the eight checks of the paper's §3.2. A world is built only if none of them found a fault. */
function build(topology: Topology): CompiledWorld | undefined {
  const { report, kinds, components, wiring } = topology;
  const document = report.document as JsonObject;
  const head = report.parse(documentSchema, document, [], SHAPE);
  const placed = [VESSEL, ...place(components, wiring.links)];
  checkTopology(topology);
  checkPlacements(topology, placed);
  const laws = readLaws(report, placed, kinds);

  const task = report.salvage(taskSchema, isObject(document.task) ? document.task : {}, ['task'], VALUES) ?? {};
  const authoredCard = valueAt(document, ['resource_card']);
  const card = isObject(authoredCard)
    ? report.salvage(resourceCardSchema, authoredCard, ['resource_card'], VALUES)
    : undefined;
  const defaults = defaultsOf(placed);
  const { mode, termination } = episodeOf(report, task, defaults);
  const instruments = exposeInstruments(report, task, placed);
  const operations = exposeOperations(topology, {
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
      split: head.world_split,
      difficulty: task.difficulty ?? defaults.difficulty ?? 'standard',
      tags: task.tags ?? [],
      seeds: task.seeds ?? defaults.seeds,
      budget: task.budget ?? task.resources?.operation_budget ?? Math.max(defaults.budget, fewestActions(placed)),
      episode_mode: mode,
      termination,
      components: placed
        .slice(1)
        .map(({ kind, role, parameters }) => ({ kind: kind.name, role, parameters: parameters as JsonObject })),
      connections: wiring.links.map(wireOf).sort((a, b) => (`${a.from} ${a.to}` < `${b.from} ${b.to}` ? -1 : 1)),
      outline: outlineOf(placed, operations, instruments),
      workflows: Object.fromEntries(gated.map(({ kind }) => [kind.name, workflowOf(kind, instruments)])),
    },
    operations: operations.map(operationCard),
    instruments: instruments.map((instrument) => instrumentCard(instrument, channels)),
    observations: channelCards(channels),
    resources: publicResources(task, card),
    failures: FAILURE_CHARGES,
    scoring: scoringOf(task, placed, defaults),
    materials: materialsOf(operations),
    safety: {
      safety_limit: task.safety_limit ?? 0.65,
      capacity_L: CAPACITY_L,
      invariants: placed.flatMap(({ kind }) => kind.invariants?.map(({ name }) => name) ?? []),
    },
  };
  const { components: publicComponents, connections } = contract.task;
  return {
    ...laws,
    document,
    kinds,
    card: contract,
    operations,
    channels,
    protocols: (head.protocols ?? {}) as CompiledWorld['protocols'],
    lineage: head.lineage ?? [],
    contractId: hashJson(contract),
    worldId: hashJson({
      components: publicComponents,
      connections,
      resource_card: contract.resources.card,
      laws: laws.laws,
    }),
  };
}

function topologyOf(document: Json, kinds: readonly ComponentKind[]): Topology {
  const report = new Report(document);
  const components = readComponents(report, kinds);
  return { report, kinds, components, wiring: readWiring(report, components, kinds) };
}

/** Compiles a world document, or says all that is wrong with it. It fails closed, and never throws. */
export function compileWorld(input: unknown, kinds: readonly ComponentKind[] = KINDS): Compilation {
  const document = plainJson(input, LIMITS.documentBytes);
  const topology = topologyOf(document.ok ? document.value : null, kinds);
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
  const world = build(topology);
  const { errors, warnings } = withFixes(report, (mended) => {
    const trial = topologyOf(mended, kinds);
    build(trial);
    return trial.report;
  });
  return world
    ? { accepted: true, world, graph, diagnostics: [], warnings }
    : { accepted: false, graph, diagnostics: errors, warnings };
}
