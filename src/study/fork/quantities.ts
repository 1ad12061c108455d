// What a fork can compare: quantities of the hidden state, and what the agent was shown.
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Probe } from '../../formats/fork.ts';
import type { CompiledVessel, CompiledWorld } from '../../kernel/compiler/world.ts';
import { contextOf, type Instance, type TracePoint } from '../../kernel/model/context.ts';
import { suggestion } from '../../kernel/model/near-miss.ts';
import { focusOn, instanceFor, vesselsOf } from '../../kernel/model/plant.ts';
import { type Vessel, volumeIn } from '../../kernel/model/vessel.ts';
import type { Run } from '../run.ts';

export interface StateQuantity {
  readonly name: string;
  readonly label: string;
  readonly unit: string;
  /** Its vessel, in a plant of several. */
  readonly vessel?: string;
  read(world: Instance, vessel: Vessel): number;
  /** Its value inside a step, if a trace holds it. */
  readonly traced?: (point: TracePoint) => number;
}

const STATE_FIELDS: readonly StateQuantity[] = [
  {
    name: 'temperature_K',
    label: 'Temperature',
    unit: 'K',
    read: (_, vessel) => vessel.temperature_K,
    traced: (point) => point.temperature_K,
  },
  {
    name: 'pressure_Pa',
    label: 'Pressure',
    unit: 'Pa',
    read: (scenario, vessel) => scenario.pressure(scenario, vessel, vessel.temperature_K),
  },
  { name: 'volume_L', label: 'Volume', unit: 'L', read: (_, vessel) => volumeIn(vessel) },
  { name: 'time_s', label: 'Time', unit: 's', read: (_, vessel) => vessel.time_s },
];

const LAYER_SUFFIXES: readonly (readonly [suffix: string, layer: string])[] = [
  ['_org', 'organic'],
  ['_aq', 'aqueous'],
];

/** The paper's names for the product. Each stands for it in a world that has no species of that name. */
const PRODUCT_NAMES = /^(P|Red)(?=$|_org$|_aq$)/;

function inLayer(world: Instance, vessel: Vessel, layer: string, species: number): number {
  const around = { world, vessel, experiment: 0, trace: undefined };
  const stage = world.stages.find(({ kind }) => kind.layers);
  return stage?.kind.layers?.(contextOf(stage, around))[layer].mol[species] ?? 0;
}

/** Each species in the vessel, each in either liquid layer (drawn off or not), and the state's fields. */
function quantitiesIn({ stages }: CompiledVessel, { species }: CompiledWorld): StateQuantity[] {
  const amounts = species.map(
    ({ id }, i): StateQuantity => ({
      name: id,
      label: id,
      unit: 'mol',
      read: (_, { batch, solid }) => batch.mol[i] + solid.mol[i],
      traced: (point) => point.mol[i],
    }),
  );
  const layers = stages.some(({ kind }) => kind.layers) ? LAYER_SUFFIXES : [];
  const layered = layers.flatMap(([suffix, layer]) =>
    species.map(
      ({ id }, i): StateQuantity => ({
        name: id + suffix,
        label: `${id}, ${layer}`,
        unit: 'mol',
        read: (scenario, vessel) => inLayer(scenario, vessel, layer, i),
      }),
    ),
  );
  return [...amounts, ...layered, ...STATE_FIELDS];
}

/** In a plant of several vessels each is named by its own, as `reactor.temperature_K`. */
export function stateQuantities(world: CompiledWorld): StateQuantity[] {
  if (world.vessels.length === 1) return quantitiesIn(world.vessels[0], world);
  return world.vessels.flatMap((vessel) =>
    quantitiesIn(vessel, world).map(
      (quantity): StateQuantity => ({
        ...quantity,
        name: `${vessel.name}.${quantity.name}`,
        label: `${quantity.label} in ${vessel.name}`,
        vessel: vessel.name,
        read: (seen, plant) => quantity.read(instanceFor(seen, vessel.name), focusOn(plant, vessel.name)),
      }),
    ),
  );
}

/** The points of a plant's trace that belong to a quantity's vessel. */
export function pointsFor(
  { vessel }: Pick<StateQuantity, 'vessel'>,
  trace: readonly TracePoint[],
): readonly TracePoint[] {
  return vessel === undefined ? trace : trace.filter((point) => point.vessel === vessel);
}

/** What actions change, by vessel if there are several. The heat capacities and volumes that a vessel carries are laws. */
export function evolvingState(plant: Vessel): object {
  const states = vesselsOf(plant).map(({ name, wall_J_K, molar, rest, ...state }) => [name, state] as const);
  return states.length === 1 ? states[0][1] : Object.fromEntries(states);
}

/** A name without a vessel is that of the assayed one. */
export function stateQuantity(world: CompiledWorld, name: string): Result<StateQuantity> {
  const quantities = stateQuantities(world);
  const named = (wanted: string): StateQuantity | undefined =>
    quantities.find((entry) => [wanted, `${world.assayVessel}.${wanted}`].includes(entry.name));
  const product = world.species.find(({ role }) => role === 'product');
  const found = named(name) ?? (product && named(name.replace(PRODUCT_NAMES, () => product.id)));
  if (found) return ok(found);
  const known = quantities.map((entry) => entry.name);
  return fail(`This world has no physical quantity "${name}". ${suggestion(name, known)}`);
}

/** Why a probe names nothing in this world, if it does not. */
export function probeFault(world: CompiledWorld, { channel, quantity }: Probe): string | undefined {
  if (channel === 'physical_state') {
    const found = stateQuantity(world, quantity);
    return found.ok ? undefined : found.reason;
  }
  const known = world.card.observations.map(({ name }) => name);
  return known.includes(quantity)
    ? undefined
    : `This world shows no channel "${quantity}". ${suggestion(quantity, known)}`;
}

/** The values of one quantity in parent and child after the same step. */
export interface Checkpoint {
  readonly step: number;
  readonly parent: number;
  readonly child: number;
  readonly unit: string;
  /** The noise of the instrument that last read it in the parent. */
  readonly sd: number | null;
}

function stateCheckpoint(parent: Run, child: Run, name: string, step: number): Result<Checkpoint> {
  const quantity = stateQuantity(parent.world, name);
  if (!quantity.ok) return quantity;
  const [p, c] = [parent, child].map((run) => {
    const { scenario, after } = run.inspect(step);
    return quantity.value.read(scenario, after);
  });
  return ok({ step, parent: p, child: c, unit: quantity.value.unit, sd: null });
}

export function unitOf({ card }: CompiledWorld, channel: string): string {
  return card.observations.find(({ name }) => name === channel)?.unit ?? '';
}

function observedCheckpoint(parent: Run, child: Run, name: string, latest: number): Result<Checkpoint> {
  for (let step = latest; step >= 1; step--) {
    const [p, c] = [parent, child].map((run) => run.records[step - 1].agent_visible_observation.observation[name]);
    if (typeof p !== 'number' || typeof c !== 'number') continue;
    const readings = parent.records
      .slice(0, step)
      .flatMap((record) => record.environment_outcome.readings?.[name] ?? []);
    return ok({ step, parent: p, child: c, unit: unitOf(parent.world, name), sd: readings.at(-1)?.sd ?? null });
  }
  return fail(`No step shows ${name} in both runs. Measure it with an instrument that reads it.`);
}

/** A probe's value at its step, or else at the end. An observation is the latest that both runs show by then. */
export function checkpointOf(parent: Run, child: Run, probe: Probe): Result<Checkpoint> {
  const fault = probeFault(parent.world, probe);
  if (fault) return fail(fault);
  const steps = Math.min(parent.records.length, child.records.length);
  const step = probe.step ?? Math.max(1, steps);
  if (step > steps) return fail(`The runs share ${steps} steps, so they have no step ${step}.`);
  const read = probe.channel === 'physical_state' ? stateCheckpoint : observedCheckpoint;
  return read(parent, child, probe.quantity, step);
}
