import type { Channel, ScoreFamily } from '../../model/channel.ts';
import { molOfRoles } from '../../model/substances.ts';
import { accountOf } from '../../model/vessel.ts';
import { clamp, ratio } from '../../numerics/math.ts';
import { coupleOf } from './couple.ts';
import type { CellContext } from './laws.ts';

function ofCharged({ world, vessel }: CellContext, mol: number): number {
  return ratio(mol, molOfRoles(world.species, accountOf(vessel).fed.mol, 'reactant'));
}

/** Less current than this has passed none, and less work has done none: both are the solver's noise. */
const LEAST_TOTAL = 1e-6;

function efficiency(useful: number, spent: number): number {
  return spent > LEAST_TOTAL ? useful / spent : 0;
}

export const CHANNELS: readonly Channel<CellContext>[] = [
  {
    name: 'electrochemical_selectivity',
    meaning: 'The product’s share of all that the current has made from the reactant.',
    noise: { final_assay: 0.012 },
    describes: ['electrochemical_conversion'],
    read: ({ state }) => ratio(Math.max(0, state.product_mol), Math.max(0, state.product_mol) + state.side_mol),
  },
  {
    name: 'selective_product_yield',
    meaning: 'The product that the current has made, as a share of the reactant charged.',
    noise: { final_assay: 0.01 },
    read: (context) => ofCharged(context, context.state.product_mol),
  },
  {
    name: 'electrochemical_conversion',
    meaning: 'The reactant that the current has consumed, as a share of that charged.',
    noise: { final_assay: 0.01 },
    read: (context) => ofCharged(context, context.state.product_mol + context.state.side_mol),
  },
  {
    name: 'energy_efficiency',
    meaning: 'The reversible work stored in the product, as a share of the electrical work so far.',
    noise: { uvvis: 0.045, final_assay: 0.016 },
    describes: ['electrochemical_conversion'],
    read: ({ state: { totals } }) => efficiency(totals.stored_J, totals.work_J),
  },
  {
    name: 'faradaic_efficiency',
    meaning: 'The share of the charge so far that made product.',
    noise: { uvvis: 0.025, final_assay: 0.012 },
    describes: ['electrochemical_conversion'],
    read: ({ state: { totals } }) => efficiency(totals.target_C, totals.gross_C),
  },
  {
    name: 'transport_efficiency',
    meaning: 'The share of the charge so far that passed within the limiting current of the reactant.',
    noise: { uvvis: 0.03, final_assay: 0.014 },
    read: ({ state: { totals } }) => efficiency(totals.supported_C, totals.gross_C),
  },
  {
    name: 'ohmic_efficiency',
    meaning: 'The share of the electrical work so far that was not lost in the resistance of the solution.',
    noise: { uvvis: 0.02, final_assay: 0.012 },
    read: ({ state: { totals } }) => efficiency(totals.work_J - totals.ohmic_J, totals.work_J),
  },
];

/** Less than this, converted by the current, is the solver's noise. */
const LEAST_CONVERTED_MOL = 1e-11;

/** The same state, with the charge to the product counted as positive where the cell oxidizes, and noise as nothing. */
function towardProduct(context: CellContext): CellContext {
  const { totals, product_mol, side_mol } = context.state;
  const sense = coupleOf(context.world.species)?.sense ?? 1;
  const real = (mol: number): number => (mol > LEAST_CONVERTED_MOL ? mol : 0);
  const counted = { totals: { ...totals, target_C: sense * totals.target_C }, product_mol: real(product_mol) };
  return { ...context, state: { ...context.state, ...counted, side_mol: real(side_mol) } };
}

/** A cell that has run backward, or given work, has made nothing with its charge: each share lies from 0 to 1. */
export const BOUNDED_CHANNELS: readonly Channel<CellContext>[] = CHANNELS.map((channel) => ({
  ...channel,
  read: (context) => clamp(channel.read?.(towardProduct(context)) ?? 0, 0, 1),
}));

export const SCORE: ScoreFamily = {
  family: 'electrochemistry',
  rank: 3,
  chosenBy: CHANNELS.map(({ name }) => name).filter((name) => name !== 'electrochemical_conversion'),
  weights: {
    reaction_score: 0.1,
    selective_product_yield: 0.25,
    electrochemical_selectivity: 0.15,
    faradaic_efficiency: 0.12,
    transport_efficiency: 0.1,
    ohmic_efficiency: 0.08,
    energy_efficiency: 0.15,
    conversion: 0.05,
  },
  gate: { channel: 'selective_product_yield', full_at: 0.02 },
};
