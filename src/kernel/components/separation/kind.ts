import { asShare } from '../../model/channel.ts';
import type { Instance } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { LAYER_CHANNELS } from '../../model/layers/readings.ts';
import { LAYERING, phaseOf } from '../../model/layers/state.ts';
import type { Operation } from '../../model/operation.ts';
import { displayWorkup, funnel, lawsWithout, type SeparationParameters, SOLVENT_LOSS } from './declared.ts';
import { exchange } from './exchange.ts';
import { caughtUp, type Funnel, UNUSED } from './funnel.ts';
import { type SeparationLaws, separationLaws } from './laws.ts';
import { PAPERS_WORKUP, workupFrom } from './operations.ts';
import { MIX, SETTLE } from './steps.ts';

/** The laws that act only through each operation. */
const LAWS_OF: Readonly<Record<string, readonly string[]>> = {
  mix: ['droplet_m', 'entrained_fraction', 'viscosity_Pa_s', 'cross_section_m2'],
  dry: ['drying'],
  concentrate: ['sweep_L_s', 'bath_UA_W_K'],
};

/** For as long as it is told, or for a time of its own: with no fields, it can demand nothing else. */
function takesTime({ fields, demand }: Operation): boolean {
  return 'duration_s' in fields || (demand !== undefined && Object.keys(fields).length === 0);
}

/** Time can pass under a verb other than `mix` and `settle`. In a plant it does under those of another vessel too. */
function stirsUnmixed({ card, stages }: Pick<Instance, 'card' | 'stages'>): boolean {
  const others = card.operations.map(({ name }) => name).filter((name) => name !== MIX.name && name !== SETTLE.name);
  const operations = stages.flatMap(({ kind }) => kind.operations).filter(({ name }) => others.includes(name));
  return (card.plant?.vessels.length ?? 1) > 1 || operations.some(takesTime);
}

export const separation: ComponentKind<SeparationParameters, SeparationLaws, Funnel> = {
  ...funnel,
  laws: separationLaws,
  initialState: UNUSED,
  operations: PAPERS_WORKUP,
  onShelf: (bottles) => ({
    operations: workupFrom(bottles),
    outline: funnel.outline.filter(({ operation }) => ['mix', 'settle', 'separate_phase'].includes(operation)),
    requires: [],
  }),
  channels: [...LAYER_CHANNELS, asShare(SOLVENT_LOSS)],
  outlets: [{ name: 'vapour', summary: 'What concentrate has swept into the cold trap.' }],
  process: exchange,
  equilibrate: caughtUp,
  display: (context) => displayWorkup(LAYERING, context, phaseOf(context).state.dispersion),
  idleLaws: (_stage, { card, stages }) => [
    ...lawsWithout(card, LAWS_OF),
    ...(stirsUnmixed({ card, stages }) ? [] : ['undispersed_share']),
    ...(stages.some(({ kind }) => kind.jackets) ? [] : ['bath_UA_W_K']),
  ],
};
