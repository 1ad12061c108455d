import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { EDITIONS, editionOf } from '../editions/registry.ts';
import type { ComponentKind } from '../model/kind.ts';
import type { VesselLaws } from '../model/vessel-laws.ts';
import { askCards } from './asks.ts';
import {
  channelCards,
  FAILURE_CHARGES,
  instrumentCard,
  materialsOf,
  operationCard,
  plantCard,
  topologyCard,
  workflowOf,
} from './card.ts';
import { bindChannels } from './channels.ts';
import { chosenLaws } from './chosen-laws.ts';
import { reportFaults, SHAPE } from './components.ts';
import type { Diagnostic } from './diagnostics.ts';
import { checkEvaluation, defaultsOf, episodeOf, GATED } from './evaluation.ts';
import { withFixes } from './fixes.ts';
import { checkReach, type Flowsheet, flowsheetOf, graphOf } from './flowsheet.ts';
import { checkLifecycle } from './lifecycle.ts';
import { outlineOf } from './outline.ts';
import { placingOf } from './placing.ts';
import { headSchema, plantTaskSchema } from './plant-sections.ts';
import { exposeVessel, plantChannels, plantOperations } from './plant-surface.ts';
import { type Laws, readLaws } from './read-laws.ts';
import { checkCardNames, checkResources, fewestActions, publicResources } from './resources.ts';
import { scoringOf } from './scoring.ts';
import { resourceCardSchema, taskSchema } from './sections.ts';
import { checkOperations, exposeInstruments } from './surface.ts';
import { checkTopology, warnOfFreeInputs } from './topology.ts';
import type { Placed } from './wiring.ts';
import { feedFixes, type Topology } from './wiring-fixes.ts';
import type { Compilation, CompiledVessel, CompiledWorld } from './world.ts';

const VALUES = { key: 'invalid_shape', value: 'invalid_parameter' } as const;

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

function startsWithMaterial(laws: Laws | undefined): boolean {
  const charges = laws?.vesselStages.flatMap(([vessel]) => Object.values((vessel.laws as VesselLaws).initial_charge));
  return charges?.some((row) => row?.mol) ?? true;
}

/** Runs the eight checks of the paper's §3.2. A world is built only if none of them found a fault. */
function build(flowsheet: Flowsheet, registry = flowsheet.assayed.edition.registry): CompiledWorld | undefined {
  const { assayed: topology, lines } = flowsheet;
  const { report, edition, kinds } = topology;
  const document = report.document as JsonObject;
  const placing = placingOf(flowsheet);
  const { implied, placed } = placing;
  const ownKeys = implied.filter(({ kind }) => kind.topLevel).map(({ kind }) => kind.name);
  const rest = Object.fromEntries(Object.entries(document).filter(([key]) => !ownKeys.includes(key)));
  const head = report.parse(headSchema(edition, rest), rest, [], SHAPE);
  for (const { site, declared } of placing.vessels) {
    checkTopology(site, site === topology);
    checkPlacements(site, [...(site === topology ? implied : []), ...declared]);
  }
  const publicTopology = topologyCard(placing.vessels);
  const laws = readLaws(topology, placing);

  const authoredTask = isObject(document.task) ? document.task : {};
  const task = report.salvage(edition.hasPlants ? plantTaskSchema : taskSchema, authoredTask, ['task'], VALUES) ?? {};
  const authoredCard = valueAt(document, ['resource_card']);
  const card = isObject(authoredCard)
    ? report.salvage(resourceCardSchema, authoredCard, ['resource_card'], VALUES)
    : undefined;
  const defaults = defaultsOf(edition, placed);
  const { mode, termination } = episodeOf(report, task, defaults);
  const instruments = exposeInstruments(
    report,
    task,
    placing.vessels.map(({ declared }) => declared),
  );
  checkOperations(topology, task, placed);
  const exposure = { edition, task, instruments, discardByCard: !!card && mode === 'campaign' };
  const exposed = placing.vessels.map((vessel) => exposeVessel(vessel, vessel.site === topology, exposure));
  const assayed = exposed[flowsheet.sites.indexOf(topology)];
  const operations = plantOperations(exposed);
  checkReach(flowsheet, operations);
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

  const vessels = exposed.map(({ site: { name, capacity_L }, instruments: own }, i): CompiledVessel => {
    const stages = laws.vesselStages[i];
    const local = stages.filter(({ kind }) => !placing.shared.has(kind.name));
    const sections = local.map(({ kind, laws: read }) => [kind.name, edition.covered('laws', kind.name, read as Json)]);
    return { name, capacity_L, stages, laws: Object.fromEntries(sections), channels: bindChannels(stages, own) };
  });
  const channels = plantChannels(vessels.map((vessel) => vessel.channels));
  const observations = channelCards(edition, channels);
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
      ...publicTopology,
      outline: outlineOf(exposed, lines, assayed),
      workflows: Object.fromEntries(gated.map(({ kind }) => [kind.name, workflowOf(kind, instruments)])),
    },
    operations: operations.map(operationCard),
    instruments: instruments.map((instrument) => instrumentCard(instrument, channels)),
    observations,
    resources: publicResources(task, card),
    failures: FAILURE_CHARGES,
    scoring: scoringOf(task, placed, defaults, observations),
    materials: materialsOf(operations),
    ...Object.fromEntries(implied.flatMap(({ kind, parameters }) => (kind.topLevel ? [[kind.name, parameters]] : []))),
    ...plantCard(flowsheet),
    safety: {
      safety_limit: task.safety_limit ?? defaults.safety_limit,
      capacity_L: topology.capacity_L,
      invariants: placed.flatMap(({ kind }) => kind.invariants?.map(({ name }) => name) ?? []),
    },
  };
  const world = {
    laws: laws.laws,
    species: laws.species,
    stages: laws.stages,
    vessels,
    lines,
    assayVessel: topology.name,
    edition,
    document,
    kinds: registry,
    card: contract,
    operations,
    channels,
    instruments,
    protocols: (head.protocols ?? {}) as CompiledWorld['protocols'],
    lineage: head.lineage ?? [],
  };
  const whole = { ...contract, ...askCards(report, { ...world, contractId: '', worldId: '' }) };
  if (report.errors.length > 0) return undefined;
  return { ...world, card: whole, ...edition.identify(whole, laws.laws, () => chosenLaws(edition, laws)) };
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

/** Compiles a world document, or says all that is wrong with it. It fails closed, and no document makes it throw. */
export function compileWorld(input: unknown, registry?: readonly ComponentKind[]): Compilation {
  const document = plainJson(input, LIMITS.documentBytes);
  const flowsheet = flowsheetOf(document.ok ? document.value : null, registry);
  const { report } = flowsheet.assayed;
  const fault = document.ok ? versionFault(document.value) : document.reason;
  const graph = graphOf(flowsheet);
  if (fault) {
    const diagnostic = {
      code: 'unsupported_version',
      path: 'schema_version',
      at: ['schema_version'],
      message: fault,
    } as const;
    return { accepted: false, graph, diagnostics: [diagnostic], warnings: [] };
  }
  const world = build(flowsheet, registry);
  const { errors, warnings } = withFixes(report, (mended) => {
    const again = flowsheetOf(mended, registry);
    build(again, registry);
    return again.assayed.report;
  });
  return world
    ? { accepted: true, world, graph, diagnostics: [], warnings: [...warnings, ...supersededIn(world)] }
    : { accepted: false, graph, diagnostics: errors, warnings };
}
