// The stage that every world has without declaring it: charging, sampling and closing an experiment.

import { ok } from '../../contract/result.ts';
import type { Context } from './context.ts';
import { BALANCES } from './invariants.ts';
import type { ComponentKind } from './kind.ts';
import { amountField, operationsOf, type Precondition } from './operation.ts';
import { hasMaterial, hasVolume, notTerminated, overfills, ROUNDING_L } from './preconditions.ts';
import { takeSample } from './sampling.ts';
import { group } from './schema.ts';
import { liquidStream, soluteStream } from './stream.ts';
import { CATALYSTS, indexOfRole, materialField, SOLVENTS } from './substances.ts';
import { charge, liquidOnBench } from './vessel.ts';
import { type VesselLaws, vesselLaws } from './vessel-laws.ts';
import { phrase } from './words.ts';

const operation = operationsOf<Context<object, VesselLaws, null>>();

const SOLVENT_COST_PER_L = [0.24, 0.64, 1.28, 0.88];
const CATALYST_COST_PER_MOL = [320, 720, 480, 880];

const addReagent = operation({
  name: 'add_reagent',
  index: 0,
  summary: 'Charge the limiting reactant, with any co-reactant in its fixed ratio.',
  fields: { amount_mol: amountField('mol', 0.04, 0.01) },
  preconditions: [notTerminated],
  provides: ['material'],
  stock: { name: 'reagent_mol', field: 'amount_mol' },
  apply({ world, vessel }, { amount_mol }) {
    const feed = soluteStream(world.species.map((species) => species.feedRatio * amount_mol));
    return ok({ vessel: charge(vessel, feed), cost: 3 * amount_mol });
  },
});

const addSolvent = operation({
  name: 'add_solvent',
  index: 1,
  summary: 'Charge solvent at room temperature. An experiment keeps to its first solvent.',
  fields: { volume_L: amountField('L', 0.08, 0.025), solvent: materialField(SOLVENTS) },
  locks: ['solvent'],
  preconditions: [notTerminated],
  provides: ['liquid'],
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, volume_L),
  stock: { name: 'solvent_L', field: 'volume_L' },
  apply({ world, vessel }, { volume_L, solvent }) {
    const liquid = liquidStream(world.species.length, solvent, volume_L);
    return ok({ vessel: charge(vessel, liquid), cost: volume_L * SOLVENT_COST_PER_L[solvent] });
  },
});

const addCatalyst = operation({
  name: 'add_catalyst',
  index: 2,
  summary: 'Charge a catalyst. An experiment keeps to its first catalyst.',
  fields: {
    catalyst_amount_mol: amountField('mol', 0.005, 0.0002),
    catalyst: materialField(CATALYSTS, Object.fromEntries(CATALYSTS.map((name) => [`catalyst_${name.at(-1)}`, name]))),
  },
  aliases: { amount_mol: 'catalyst_amount_mol' },
  locks: ['catalyst'],
  preconditions: [notTerminated],
  provides: ['material'],
  stock: { name: 'catalyst_mol', field: 'catalyst_amount_mol' },
  apply({ world, vessel }, { catalyst_amount_mol, catalyst }) {
    const active = indexOfRole(world.species, 'catalyst');
    const feed = soluteStream(world.species.map((_, i) => (i === active ? catalyst_amount_mol : 0)));
    return ok({ vessel: charge(vessel, feed), cost: catalyst_amount_mol * CATALYST_COST_PER_MOL[catalyst] });
  },
});

const sample = operation({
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

const assayVolumeLeft: Precondition = {
  name: 'terminate_requires_assay_volume',
  reason: 'Too little liquid is left for the final assay. Add solvent first.',
  needs: ['liquid'],
  // An empty vessel is reported as lacking material, and as nothing more.
  holds: (context, args) =>
    !hasMaterial.holds(context, args) ||
    context.world.card.instruments.every(
      ({ final, sample_volume_L }) => !final || sample_volume_L <= liquidOnBench(context.vessel) + ROUNDING_L,
    ),
};

const terminate = operation({
  name: 'terminate',
  index: 26,
  summary: 'Seal the vessel. Only the final assay may follow.',
  fields: {},
  preconditions: [hasMaterial, notTerminated, { ...hasMaterial, name: 'terminate_requires_material' }, assayVolumeLeft],
  apply: ({ vessel }) => ok({ vessel, cost: 0 }),
});

/** Exposed only in a campaign whose task lists it or that has a resource card. */
export const DISCARD = 'discard_batch';

const discardBatch = operation({
  name: DISCARD,
  index: 28,
  summary: 'Close the experiment without a score, and start the next.',
  fields: { reason: { type: 'text', max_length: 256 } },
  preconditions: [],
  refuses: ({ vessel }) =>
    Object.keys(vessel.counts).length === 0
      ? phrase('nothing_to_discard', 'No experiment has been started, so there is none to discard.')
      : undefined,
  apply: ({ vessel }) => ok({ vessel, cost: 0, closes: 'discard' }),
});

export const vesselKind: ComponentKind<object, VesselLaws, null> = {
  name: 'vessel',
  label: 'Vessel',
  summary: 'The vessel and its solvents. Every world has it.',
  inputs: [],
  output: null,
  parameters: group({}),
  laws: vesselLaws,
  initialState: null,
  operations: [addReagent, addSolvent, addCatalyst, sample, terminate, discardBatch],
  outline: [
    { operation: 'add_solvent', solvent: 'ethanol' },
    { operation: 'add_reagent' },
    { operation: 'add_catalyst' },
  ],
  requires: ['terminate'],
  invariants: BALANCES,
  idleLaws(_, { stages, card }) {
    const exposed = new Set(card.operations.map(({ name }) => name));
    const possible = (fact: string): boolean =>
      stages.some(({ kind }) =>
        kind.operations.some(({ name, provides }) => exposed.has(name) && provides?.includes(fact)),
      );
    return [
      ...(possible('thermal_step') ? [] : ['wall_heat_capacity_J_K']),
      ...(possible('evaporation') ? [] : SOLVENTS.map((solvent) => `solvents.${solvent}.dHvap_J_mol`)),
    ];
  },
};
