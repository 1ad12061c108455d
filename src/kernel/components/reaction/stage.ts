// What the kind is in every edition.
import * as z from 'zod';
import type { Context } from '../../model/context.ts';
import type { Display } from '../../model/display.ts';
import type { ComponentKind, Conditions, Rates } from '../../model/kind.ts';
import { choiceList, group } from '../../model/schema.ts';
import { sortedEntries } from '../../model/species-entry.ts';
import { hasDone, TRACE, volumeIn } from '../../model/vessel.ts';
import { CHANNELS } from './channels.ts';
import type { LowPower } from './low-orders.ts';
import { type Network, networkOf, ratesOf, scalingsIn } from './network.ts';
import type { Mechanism } from './section.ts';

const CONTROLS = ['reagent', 'catalyst', 'solvent', 'temperature', 'time'] as const;
/** No batch can do without reagent and solvent, so those two controls are always there. */
const OPERATION_OF_CONTROL = [
  ['catalyst', 'add_catalyst'],
  ['temperature', 'heat'],
  ['time', 'wait'],
] as const;

const parameters = group({
  family: z
    .string()
    .regex(/\S/, { error: 'Give the family a name, or leave it out.' })
    .optional()
    .meta({ description: 'Names a family of the chemistry: each name draws other constants for the same seed' }),
  controls: choiceList(
    CONTROLS,
    'What an agent may vary. Without catalyst, temperature or time it cannot add_catalyst, heat or wait',
  ).optional(),
});

export type ReactionParameters = z.output<typeof parameters>;
export type ReactionContext = Context<ReactionParameters, Mechanism, null>;

const networks = new WeakMap<Mechanism, Network>();

function networkIn({ laws, world }: ReactionContext, lowPower?: LowPower): Network {
  const network = networks.get(laws) ?? networkOf(laws, world.species, lowPower);
  networks.set(laws, network);
  return network;
}

/** The network at the vessel's temperature, until it is quenched. Each step's rate also goes into `stepRates`. */
export function ratesNow(
  context: ReactionContext,
  conditions: Conditions,
  stepRates?: number[],
  lowPower?: LowPower,
): Rates | undefined {
  const { vessel, laws } = context;
  if (hasDone(vessel, 'quench')) return undefined;
  const network = networkIn(context, lowPower);
  const medium = {
    solvent: vessel.locks.solvent,
    catalyst: vessel.locks.catalyst,
    stirring_rpm: conditions.stirring_rpm,
  };
  return ratesOf(network, scalingsIn(medium, laws, network), stepRates);
}

export function displayOf(context: ReactionContext, ratesInto: (stepRates: number[]) => Rates | undefined): Display {
  const { batch, temperature_K } = context.vessel;
  const volume_L = volumeIn(context.vessel);
  const stepRates: number[] = [];
  const now = ratesInto(stepRates);
  if (!now || volume_L <= TRACE)
    return { readouts: [{ id: 'reactions', label: 'Reactions', unit: '', value: now ? 'No liquid' : 'Quenched' }] };
  const heat_W_L = now(
    batch.mol.map((n) => n / volume_L),
    temperature_K,
    new Float64Array(batch.mol.length),
  );
  const steps = sortedEntries(context.laws.reactions).map(([id], j) => ({
    id: `rate.${id}`,
    label: `Rate of ${id}`,
    unit: 'mmol/(L·min)',
    value: stepRates[j] * 60_000,
  }));
  return { readouts: [{ id: 'heat_release', label: 'Heat release', unit: 'W', value: heat_W_L * volume_L }, ...steps] };
}

export const reacting = {
  name: 'reaction',
  label: 'Reaction',
  lawFamilies: { orders: 'rate_law', rate: 'rate_law', stirring: 'equipment' },
  summary: 'A network of reactions, which run in the vessel whenever time passes.',
  inputs: [{ name: 'heat', accepts: ['heat'], required: false }],
  output: 'material',
  parameters,
  initialState: null,
  outline: [],
  requires: ['add_solvent', 'add_reagent'],
  channels: CHANNELS,
  variant: ({ family }) => family,
  withholds: ({ controls = CONTROLS }) =>
    OPERATION_OF_CONTROL.filter(([control]) => !controls.includes(control)).map(([, operation]) => operation),
} satisfies Partial<ComponentKind<ReactionParameters, Mechanism, null>>;
