// The stage that every world has without declaring it: waiting, sampling and closing an experiment.
import { ok } from '../../contract/result.ts';
import type { Context } from './context.ts';
import { BALANCES } from './invariants.ts';
import type { ComponentKind } from './kind.ts';
import {
  amountField,
  durationField,
  hours,
  LONGEST_STEP_S,
  type Operation,
  operationsOf,
  type Precondition,
  STIRRING_ALIASES,
  STIRRING_FIELD,
} from './operation.ts';
import { addCatalyst, addReagent, addSolvent } from './paper-shelf.ts';
import { vesselsOf, withEach } from './plant.ts';
import { hasMaterial, hasVolume, notTerminated, ROUNDING_L } from './preconditions.ts';
import { takeSample } from './sampling.ts';
import { group } from './schema.ts';
import { SOLVENTS } from './substances.ts';
import { bathed, passTime } from './time.ts';
import { liquidOnBench, type Vessel, vesselWith } from './vessel.ts';
import { type VesselLaws, vesselLaws, withBroughtCharge } from './vessel-laws.ts';
import { phrase } from './words.ts';

const operation = operationsOf<Context<object, VesselLaws, null>>();

function waitUpTo(longest_s: number): Operation<Context<object, VesselLaws, null>> {
  return operation({
    name: 'wait',
    index: 4,
    summary: 'Let time pass. Left out, the stirring speed stays as it was last set, at first 650 rpm.',
    fields: {
      duration_s: { ...durationField(600), max: longest_s },
      stirring_speed_rpm: { ...STIRRING_FIELD, optional: true },
    },
    aliases: STIRRING_ALIASES,
    preconditions: [notTerminated],
    provides: ['reacted', 'thermal_step'],
    scope: 'any',
    apply(context, args) {
      const { duration_s, stirring_speed_rpm } = args;
      const stirred = (one: Vessel): Vessel =>
        vesselWith(one, { stirring_rpm: stirring_speed_rpm ?? one.stirring_rpm });
      const vessel = 'vessel' in args ? stirred(context.vessel) : withEach(context.vessel, stirred);
      const passed = passTime({ ...context, vessel }, duration_s);
      return passed.ok ? ok({ vessel: passed.value.context.vessel, cost: 0.01 * hours(duration_s) }) : passed;
    },
  });
}

export const sample = operation({
  name: 'sample',
  index: 5,
  summary: 'Withdraw a sample without measuring it.',
  fields: { sample_volume_L: amountField('L', 0.002, 0.0002) },
  aliases: { volume_L: 'sample_volume_L' },
  preconditions: [hasVolume, notTerminated],
  refuses: ({ vessel }, { sample_volume_L }) =>
    sample_volume_L > liquidOnBench(vessel) + ROUNDING_L
      ? phrase('too_little_to_sample', `There is less liquid than ${sample_volume_L} L.`, { volume_L: sample_volume_L })
      : undefined,
  demand: (_, { sample_volume_L }) => ({ sample_L: sample_volume_L }),
  apply: (context, { sample_volume_L }) => ok({ vessel: takeSample(context, sample_volume_L), cost: 0.01 }),
});

/** `material` says whether there is anything to assay. */
export function terminateOn(material: Precondition): Operation<Context<object, VesselLaws, null>> {
  const assayVolumeLeft: Precondition = {
    name: 'terminate_requires_assay_volume',
    reason: 'Too little liquid is left for the final assay. Add solvent first.',
    needs: ['liquid'],
    // An empty vessel is reported as lacking material, and as nothing more.
    holds: (context, args) =>
      !material.holds(context, args) ||
      context.world.card.instruments.every(
        ({ final, sample_volume_L }) => !final || sample_volume_L <= liquidOnBench(context.vessel) + ROUNDING_L,
      ),
  };

  return operation({
    name: 'terminate',
    index: 26,
    summary: 'Seal the vessel. Only the final assay may follow.',
    scope: 'plant',
    fields: {},
    preconditions: [material, notTerminated, { ...material, name: 'terminate_requires_material' }, assayVolumeLeft],
    apply: ({ vessel }) => ok({ vessel, cost: 0 }),
  });
}

/** Exposed only in a campaign whose task lists it or that has a resource card. */
export const DISCARD = 'discard_batch';

export const discardBatch = operation({
  name: DISCARD,
  index: 28,
  summary: 'Close the experiment without a score, and start the next.',
  scope: 'plant',
  fields: { reason: { type: 'text', max_length: 256 } },
  preconditions: [],
  refuses: ({ vessel }) =>
    vesselsOf(vessel).every(({ counts }) => Object.keys(counts).length === 0)
      ? phrase('nothing_to_discard', 'No experiment has been started, so there is none to discard.')
      : undefined,
  apply: ({ vessel }) => ok({ vessel, cost: 0, closes: 'discard' }),
});

/** What the vessel is in every edition. */
export const bareVessel: ComponentKind<object, VesselLaws, null> = {
  name: 'vessel',
  label: 'Vessel',
  summary: 'The vessel itself. Every world has it.',
  inputs: [],
  output: null,
  parameters: group({}),
  laws: vesselLaws,
  lawFamilies: { wall_heat_capacity_J_K: 'equipment', solvents: 'constitutive_law' },
  initialState: null,
  operations: [],
  outline: [
    { operation: 'add_solvent', solvent: 'ethanol' },
    { operation: 'add_reagent' },
    { operation: 'add_catalyst' },
  ],
  requires: ['terminate'],
  invariants: BALANCES,
};

const CLOSING = [sample, terminateOn(hasMaterial), discardBatch];

export const vesselKind: ComponentKind<object, VesselLaws, null> = {
  ...bareVessel,
  operations: [addReagent, addSolvent, addCatalyst, waitUpTo(durationField(600).max), ...CLOSING],
  brings: () => ({ names: SOLVENTS }),
  onShelf: () => ({ operations: [waitUpTo(LONGEST_STEP_S), ...CLOSING], outline: [], brings: () => ({}) }),
  complete: (_placement, draft) => withBroughtCharge(draft),
  equilibrate: bathed,
  idleLaws: (_, { stages }) => [
    'solvents',
    ...(stages.some(({ kind }) => kind.jackets) ? [] : ['wall_heat_capacity_J_K']),
  ],
};
