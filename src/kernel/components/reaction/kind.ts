import * as z from 'zod';
import { type Context, isWired } from '../../model/context.ts';
import type { Display } from '../../model/display.ts';
import type { ComponentKind, Conditions, Rates } from '../../model/kind.ts';
import { choiceList, group } from '../../model/schema.ts';
import { solventVolume } from '../../model/stream.ts';
import { AMBIENT_K, hasDone, TRACE } from '../../model/vessel.ts';
import { CHANNELS } from './channels.ts';
import { checkMechanism, halfReactionFaults } from './check.ts';
import { idleLaws } from './idle-laws.ts';
import { type ReactionLaws, reactionLaws } from './laws.ts';
import { speciesOf } from './mechanism.ts';
import { type Network, networkOf, ratesOf, scalingsIn } from './network.ts';
import { quench } from './quench.ts';

const CONTROLS = ['reagent', 'catalyst', 'solvent', 'temperature', 'time'] as const;
/** No batch can do without reagent and solvent, so those two controls are always there. */
const OPERATION_OF_CONTROL = [
  ['catalyst', 'add_catalyst'],
  ['temperature', 'heat'],
  ['time', 'wait'],
] as const;
const DRIVERS = ['electrochemistry', 'continuous_flow', 'phase'];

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

type ReactionParameters = z.output<typeof parameters>;
type ReactionContext = Context<ReactionParameters, ReactionLaws, null>;

const networks = new WeakMap<ReactionLaws, Network>();

function networkIn({ laws, world }: ReactionContext): Network {
  const network = networks.get(laws) ?? networkOf(laws, world.species);
  networks.set(laws, network);
  return network;
}

function rates(context: ReactionContext, conditions: Conditions, stepRates?: number[]): Rates | undefined {
  const { vessel, laws } = context;
  if (hasDone(vessel, 'quench')) return undefined;
  const network = networkIn(context);
  const medium = {
    solvent: vessel.locks.solvent,
    catalyst: vessel.locks.catalyst,
    stirring_rpm: conditions.stirring_rpm,
  };
  const heated = ratesOf(network, scalingsIn(medium, laws, network), stepRates);
  return conditions.ownHeat || isWired(context, 'heat')
    ? heated
    : (c, _temperature_K, dcdt) => heated(c, AMBIENT_K, dcdt);
}

function display(context: ReactionContext): Display {
  const { batch, temperature_K } = context.vessel;
  const volume_L = solventVolume(batch);
  const stepRates: number[] = [];
  const now = rates(context, {}, stepRates);
  if (!now || volume_L <= TRACE)
    return { readouts: [{ label: 'Reactions', unit: '', value: now ? 'No liquid' : 'Quenched' }] };
  const heat_W_L = now(
    batch.mol.map((n) => n / volume_L),
    temperature_K,
    new Float64Array(batch.mol.length),
  );
  const steps = networkIn(context).steps.map(({ reaction: { id } }, j) => ({
    label: `Rate of ${id}`,
    unit: 'mmol/(L·min)',
    value: stepRates[j] * 60_000,
  }));
  return { readouts: [{ label: 'Heat release', unit: 'W', value: heat_W_L * volume_L }, ...steps] };
}

export const reaction: ComponentKind<ReactionParameters, ReactionLaws, null> = {
  name: 'reaction',
  label: 'Reaction',
  summary: 'A network of reactions whose rates depend on temperature, solvent, catalyst and stirring.',
  inputs: [
    {
      name: 'heat',
      accepts: ['heat'],
      required: false,
      ifFree: {
        surprise: 'the batch reacts as if at room temperature, however it is heated',
        unlessFeeding: ['continuous_flow'],
      },
    },
  ],
  output: 'material',
  parameters,
  laws: reactionLaws,
  initialState: null,
  operations: [quench],
  outline: [],
  requires: ['add_solvent', 'add_reagent'],
  channels: CHANNELS,
  variant: ({ family }) => family,
  withholds: ({ controls = CONTROLS }) =>
    OPERATION_OF_CONTROL.filter(([control]) => !controls.includes(control)).map(([, operation]) => operation),
  checkPlacement(placement) {
    if (isWired(placement, 'heat') || placement.links.feeds.some((kind) => DRIVERS.includes(kind))) return [];
    const message = `Nothing runs this reaction. Wire a thermal component to its heat input, or its material to one of ${DRIVERS.join(', ')}.`;
    return [{ code: 'missing_dependency', message }];
  },
  checkLaws: ({ laws }) => [...checkMechanism(laws), ...halfReactionFaults(laws)],
  species: ({ laws }) => speciesOf(laws),
  idleLaws,
  rates,
  display,
};
