// The catalogue of the hidden state's quantities, which forks compare and lessons ask about.
import { fail, ok, type Result } from '../contract/result.ts';
import type { CompiledVessel, CompiledWorld } from '../kernel/compiler/world.ts';
import { contextOf, type Instance, type TracePoint } from '../kernel/model/context.ts';
import { suggestion } from '../kernel/model/near-miss.ts';
import { focusOn, instanceFor } from '../kernel/model/plant.ts';
import { type Vessel, volumeIn } from '../kernel/model/vessel.ts';

/** A quantity at the scale of the bench, under the name that a lesson has for it. */
interface Everyday {
  readonly name: string;
  /** As it stands in a sentence. */
  readonly words: string;
  readonly unit: string;
  /** Left out, the value is the same. */
  readonly convert?: (value: number) => number;
}

export interface StateQuantity {
  readonly name: string;
  readonly label: string;
  readonly unit: string;
  readonly everyday: Everyday;
  /** Its vessel, in a plant of several. */
  readonly vessel?: string;
  read(world: Instance, vessel: Vessel): number;
  /** Its value inside a step, if a trace holds it. */
  readonly traced?: (point: TracePoint) => number;
}

const inThousandths = (value: number): number => 1000 * value;

const STATE_FIELDS: readonly StateQuantity[] = [
  {
    name: 'temperature_K',
    label: 'Temperature',
    unit: 'K',
    everyday: { name: 'temperature_K', words: 'the temperature', unit: 'K' },
    read: (_, vessel) => vessel.temperature_K,
    traced: (point) => point.temperature_K,
  },
  {
    name: 'pressure_Pa',
    label: 'Pressure',
    unit: 'Pa',
    everyday: { name: 'pressure_kPa', words: 'the pressure', unit: 'kPa', convert: (value) => value / 1000 },
    read: (scenario, vessel) => scenario.pressure(scenario, vessel, vessel.temperature_K),
  },
  {
    name: 'volume_L',
    label: 'Volume',
    unit: 'L',
    everyday: { name: 'volume_mL', words: 'the volume of liquid', unit: 'mL', convert: inThousandths },
    read: (_, vessel) => volumeIn(vessel),
  },
  {
    name: 'time_s',
    label: 'Time',
    unit: 's',
    everyday: { name: 'time_s', words: 'the clock', unit: 's' },
    read: (_, vessel) => vessel.time_s,
  },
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

function millimoles(name: string, of: string): Everyday {
  return { name: `mmol.${name}`, words: `the amount of ${of}`, unit: 'mmol', convert: inThousandths };
}

/** Each species in the vessel, each in either liquid layer (drawn off or not), and the state's fields. */
export function quantitiesIn({ stages }: CompiledVessel, { species }: CompiledWorld): StateQuantity[] {
  const amounts = species.map(
    ({ id }, i): StateQuantity => ({
      name: id,
      label: id,
      unit: 'mol',
      everyday: millimoles(id, id),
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
        everyday: millimoles(id + suffix, `${id} in the ${layer} layer`),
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
        everyday: {
          ...quantity.everyday,
          name: `${vessel.name}.${quantity.everyday.name}`,
          words: `${quantity.everyday.words} in ${vessel.name}`,
        },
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
