// How a world with no `shelf` of its own is charged: one reagent, four solvents and four catalysts.
import { ok } from '../../contract/result.ts';
import type { Context, Surroundings } from './context.ts';
import { charge } from './handling.ts';
import { amountField, operationsOf } from './operation.ts';
import { notTerminated } from './preconditions.ts';
import { pureStream, soluteStream } from './stream.ts';
import { CATALYSTS, indexOfRole, materialField, SOLVENTS } from './substances.ts';
import { type Vessel, vesselWith } from './vessel.ts';

const operation = operationsOf<Context>();

export const SOLVENT_COST_PER_L = [0.24, 0.64, 1.28, 0.88];
const CATALYST_COST_PER_MOL = [320, 720, 480, 880];

/** Charges a volume of a liquid that the world has as a substance with a density. */
export function withLiquid({ world: { species }, vessel }: Surroundings, id: string, volume_L: number): Vessel {
  const index = species.findIndex((entry) => entry.id === id);
  const liquid = pureStream(species.length, index, volume_L / vessel.molar.volume_L[index]);
  return vesselWith(charge(vessel, liquid), { nominal_L: vessel.nominal_L + volume_L });
}

export const addReagent = operation({
  name: 'add_reagent',
  index: 0,
  summary: 'Charge the limiting reactant, with any co-reactant in its fixed ratio.',
  fields: { amount_mol: amountField('mol', 0.04, 0.01) },
  sized: ['amount_mol'],
  preconditions: [notTerminated],
  provides: ['material'],
  stock: { name: 'reagent_mol', field: 'amount_mol' },
  apply({ world, vessel }, { amount_mol }) {
    const feed = soluteStream(world.species.map((species) => species.feedRatio * amount_mol));
    return ok({ vessel: charge(vessel, feed), cost: 3 * amount_mol });
  },
});

export const addSolvent = operation({
  name: 'add_solvent',
  index: 1,
  summary: 'Charge solvent at room temperature. An experiment keeps to its first solvent.',
  fields: { volume_L: amountField('L', 0.08, 0.025), solvent: materialField(SOLVENTS) },
  sized: ['volume_L'],
  locks: ['solvent'],
  preconditions: [notTerminated],
  provides: ['liquid', 'material'],
  stock: { name: 'solvent_L', field: 'volume_L' },
  apply: (context, { volume_L, solvent }) =>
    ok({ vessel: withLiquid(context, SOLVENTS[solvent], volume_L), cost: volume_L * SOLVENT_COST_PER_L[solvent] }),
});

export const addCatalyst = operation({
  name: 'add_catalyst',
  index: 2,
  summary: 'Charge a catalyst. An experiment keeps to its first catalyst.',
  fields: {
    catalyst_amount_mol: amountField('mol', 0.005, 0.0002),
    catalyst: materialField(CATALYSTS, Object.fromEntries(CATALYSTS.map((name) => [`catalyst_${name.at(-1)}`, name]))),
  },
  aliases: { amount_mol: 'catalyst_amount_mol' },
  sized: ['catalyst_amount_mol'],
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
