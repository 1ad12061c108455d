// A coverage design for any world, read off its task card.
import type { Action, NumberField } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { runActions } from '../run.ts';
import { admitted } from './admission.ts';
import type { Design } from './coverage.ts';
import { ALLOWANCE_S } from './policy.ts';
import {
  type Axis,
  actionsAt,
  axis,
  type Coordinate,
  coordinatesOf,
  isAxis,
  type Point,
  tidy,
  type Workflow,
} from './space.ts';
import { CLOSE, measure } from './steps.ts';
import type { CaseRunner } from './unit.ts';

const SAMPLES = 12;
const MOST_SEEDS = 5;
const AMPLE_BUDGET = 1000;

/** Where the author declares no range: this far either side of the outline's temperature, and these multiples of other values. */
const WINDOW_K = 40;
const LOW_MULTIPLE = 0.5;
const HIGH_MULTIPLE = 2;
/** Three additions at this multiple still fit the vessel. */
const HIGH_VOLUME_MULTIPLE = 1.5;

/** An action, with the coordinate that stands for each of its open fields. */
interface OpenStep {
  readonly action: Action;
  readonly open: readonly (readonly [field: string, coordinate: Coordinate, reach?: NumberField])[];
}

type Reach = ReadonlyMap<string, readonly [min: number, max: number]>;

export interface OwnDesign extends Design {
  /** The outline's own values, once the contract admits them. */
  readonly centre: Point;
  /** The contract's bounds on each axis for which the author declares no range. */
  readonly reach: Reach;
}

function axisFor(id: string, { min, max, unit }: NumberField, value: number, declared: boolean): Axis {
  if (declared) return axis(id, min, max, unit);
  const multiples = [LOW_MULTIPLE, unit === 'L' ? HIGH_VOLUME_MULTIPLE : HIGH_MULTIPLE];
  const ends = unit === 'K' ? [value - WINDOW_K, value + WINDOW_K] : multiples.map((multiple) => multiple * value);
  return axis(id, tidy(Math.max(min, Math.min(...ends))), tidy(Math.min(max, Math.max(...ends))), unit);
}

function opened({ card, stages }: CompiledWorld, action: Action, use: number): OpenStep {
  const fields = card.operations.find(({ name }) => name === action.operation)?.fields ?? {};
  const open = Object.entries(fields).flatMap(([name, field]): OpenStep['open'] => {
    if (field.type === 'choice' && name in card.materials) {
      return [[name, { id: name, levels: field.choices.map(({ label }) => label) }]];
    }
    if (field.type !== 'number' || !(name in action)) return [];
    const key = `${action.operation}.${name}`;
    const declared = stages.some(({ kind, parameters }) => kind.narrows?.(parameters)[key]);
    const range = axisFor(use > 1 ? `${key} (${use})` : key, field, Number(action[name]), declared);
    return range.min < range.max ? [[name, range, declared ? undefined : field]] : [];
  });
  return { action, open };
}

function workflowOf(steps: readonly OpenStep[]): Workflow {
  return (at) =>
    steps.map(({ action, open }) => ({
      ...action,
      ...Object.fromEntries(open.map(([field, one]) => [field, isAxis(one) ? at(one) : one.levels[at(one)]])),
    }));
}

function openedAll(world: CompiledWorld, actions: readonly Action[]): OpenStep[] {
  const uses = (i: number): number =>
    actions.slice(0, i + 1).filter(({ operation }) => operation === actions[i].operation).length;
  return actions.map((action, i) => opened(world, action, uses(i)));
}

function centreOf({ card }: CompiledWorld, steps: readonly OpenStep[]): Point {
  const values = steps.flatMap(({ action, open }) => open.map(([field, { id }]) => [id, action[field]]));
  return { seed: card.task.seeds[0], ...Object.fromEntries(values) };
}

function reachOf(steps: readonly OpenStep[]): Reach {
  const open = steps.flatMap((step) => step.open);
  return new Map(open.flatMap(([, { id }, field]) => (field ? [[id, [field.min, field.max]] as const] : [])));
}

/** The outline's values are each typical, and need not suit each other once an author has narrowed a range. */
function admittedOutline(runner: CaseRunner, world: CompiledWorld): OpenStep[] {
  const steps = openedAll(world, world.card.task.outline);
  const [workflow, centre] = [workflowOf(steps), centreOf(world, steps)];
  const point = admitted({ runner, document: world.document, centre, reach: reachOf(steps) }, workflow, centre);
  return openedAll(world, actionsAt(workflow, point));
}

/** The world with its own components, wiring and laws, and no cap on what a run may use. */
function uncapped({ document, edition }: CompiledWorld): JsonObject {
  const { resource_card: _, ...rest } = document;
  return {
    ...rest,
    schema_version: edition.version,
    task: { ...(document.task as JsonObject), budget: AMPLE_BUDGET, resources: null },
  };
}

/** How many of these steps the contract does not admit. What the model makes of them is for qualification to judge. */
function unadmitted(world: CompiledWorld, steps: readonly OpenStep[]): number {
  const { records } = runActions(
    world,
    steps.map(({ action }) => action),
  );
  const gates = records.map(({ environment_outcome }) => environment_outcome.receipt.stopped_by?.gate);
  return steps.length - gates.filter((gate) => gate !== 'preflight' && gate !== 'preconditions').length;
}

/** Adds each exposed operation that the outline leaves out, as soon after its component's last step as it is admitted. */
function withEveryOperation(world: CompiledWorld, outline: readonly OpenStep[]): readonly OpenStep[] {
  const ownerOf = ({ action }: OpenStep): string | undefined =>
    world.card.operations.find(({ name }) => name === action.operation)?.component;
  let steps = outline;
  for (const { name, component, fields } of world.card.operations) {
    if (steps.some(({ action }) => action.operation === name)) continue;
    const values = Object.entries(fields).map(([key, field]) => [
      key,
      field.type === 'number' ? field.typical : field.type === 'choice' ? field.choices[0].label : '',
    ]);
    const step = opened(world, { operation: name, ...Object.fromEntries(values) }, 1);
    const process = steps.slice(0, -CLOSE.length);
    const first = process.map(ownerOf).lastIndexOf(component) + 1 || process.length;
    const places = Array.from({ length: process.length + 1 }, (_, i) => (first + i) % (process.length + 1));
    const tries = places.map((at) => [...steps.slice(0, at), step, ...steps.slice(at)]);
    steps = tries.find((longer) => unadmitted(world, longer) === 0) ?? steps;
  }
  return steps;
}

/** A reading on each instrument, but the final assay, of the vessel that an action names. */
function readingsBeside({ card, vessels, assayVessel }: CompiledWorld, { vessel }: Action): OpenStep[] {
  const { channels = [] } = vessels.find(({ name }) => name === (vessel ?? assayVessel)) ?? {};
  const isThere = (name: string): boolean => !vessel || channels.some(({ instruments }) => instruments.includes(name));
  return card.instruments
    .filter(({ name, final }) => !final && isThere(name))
    .map(({ name }) => ({ action: { ...measure(name), ...(vessel ? { vessel } : {}) }, open: [] }));
}

/** Reads every instrument after the first timed step, and again before the vessel is sealed. */
function withMeasurements(world: CompiledWorld, outline: readonly OpenStep[]): readonly OpenStep[] {
  const isPlaced = ({ vessel }: Action): boolean => world.vessels.length === 1 || vessel !== undefined;
  const timed = outline.findIndex(({ action }) => 'duration_s' in action && isPlaced(action));
  const sealed = outline.length - CLOSE.length;
  const assay = outline[outline.length - 1].action;
  return outline.flatMap((step, i) => {
    if (i === sealed - 1) return [step, ...readingsBeside(world, assay)];
    return i === timed ? [step, ...readingsBeside(world, step.action)] : [step];
  });
}

/** The paper's allowances, and twice the time that any other untimed step of this world takes. */
function allowances(world: CompiledWorld, steps: readonly OpenStep[]): Record<string, number> {
  const actions = steps.map(({ action }) => action);
  const allowed = { ...ALLOWANCE_S };
  for (const { step, environment_outcome } of runActions(world, actions).records) {
    const { operation, duration_s } = actions[step - 1];
    const needed_s = Math.ceil(2 * environment_outcome.receipt.charged.time_s);
    if (duration_s === undefined && needed_s > (allowed[operation] ?? 0)) allowed[operation] = needed_s;
  }
  return allowed;
}

export function ownDesign(runner: CaseRunner, authored: CompiledWorld): OwnDesign {
  const base = uncapped(authored);
  const compilation = compileWorld(base, authored.kinds);
  const world = compilation.accepted ? compilation.world : authored;
  const { task, instruments } = world.card;
  const outline = admittedOutline(runner, world);
  const fullest = withEveryOperation(world, outline);
  const orders = [outline, withMeasurements(world, outline), fullest].filter(
    (steps, i) => i === 0 || steps.length > outline.length,
  );
  const workflows = orders.map(workflowOf);
  const seeds = { id: 'seed', levels: task.seeds.slice(0, MOST_SEEDS) };
  // One more than any workflow needs, for the noise probe.
  const measurements =
    1 + Math.max(...orders.map((steps) => steps.filter(({ action }) => 'instrument' in action).length));
  return {
    name: 'case',
    seed: 0,
    base,
    factors: [seeds, ...coordinatesOf(workflows).flatMap((one) => (isAxis(one) ? [] : [one]))],
    workflows,
    centre: centreOf(world, fullest),
    reach: reachOf(fullest),
    samples: SAMPLES,
    cubePerWorkflow: true,
    budget: Math.max(authored.card.task.budget, ...orders.map((steps) => steps.length + 1)),
    sample_L: tidy((measurements + 1) * Math.max(0.001, ...instruments.map(({ sample_volume_L }) => sample_volume_L))),
    measurements,
    repeats: [...new Set(fullest.filter(({ action }) => 'duration_s' in action).map(({ action }) => action.operation))],
    implicit_s: allowances(world, fullest),
  };
}
