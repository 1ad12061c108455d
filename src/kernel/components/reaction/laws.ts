import * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import { byId, given, group, type LawDomain, law, noted, permutation, pure, table } from '../../model/schema.ts';
import { speciesEntry } from '../../model/species-entry.ts';
import { CATALYSTS, SOLVENTS } from '../../model/substances.ts';
import { fitAt, inOwnUnits } from './constant-units.ts';

function bySpecies(domain: LawDomain): z.ZodType<Record<string, number>> {
  return byId(given(domain), LIMITS.species, 'species');
}

export const PREFACTOR = {
  ...pure(0, 1e40, 'Pre-exponential factor of k = A·T^b·exp(−Ea/RT), in mol, L, s and K'),
  varies: 1,
  fit: fitAt,
};
const EXPONENT = pure(-10, 10, 'Temperature exponent b of the rate constant');
const ACTIVATION = { unit: 'J/mol', min: -100_000, max: 600_000, about: 'Activation energy' };
const EQUILIBRIUM = { ...pure(1e-30, 1e30, 'Equilibrium constant, in mol/L'), varies: 1, fit: fitAt };
const orders = bySpecies(pure(-4, 6, 'Order in this species')).optional();

const colliders = {
  efficiencies: bySpecies(pure(0, 1000, 'Collision efficiency of this species')).default({}),
  default_efficiency: law(1, pure(0, 1000, 'Collision efficiency of every other species')),
};

const falloff = {
  ...colliders,
  low_A: given(PREFACTOR).optional().meta({ description: 'A of the low-pressure limit; by default that of the step' }),
  low_b: given(EXPONENT).optional(),
  low_Ea_J_mol: given(ACTIVATION).optional(),
};

function troeTemperature(name: string): LawDomain {
  return { unit: 'K', min: 1e-30, max: 1e30, about: `${name} of the Troe broadening factor` };
}

const rateLaw = z.discriminatedUnion('form', [
  z.strictObject({ form: z.literal('mass_action') }),
  z.strictObject({
    form: z.literal('catalytic'),
    catalyst: z.string().optional().meta({ description: 'The species that catalyses it; by default the catalyst' }),
    reference_mol_L: law(0.005, {
      unit: 'mol/L',
      min: 1e-12,
      max: 1000,
      about: 'Catalyst concentration at which k holds',
    }),
    order: law(1, pure(0, 6, 'Order in the catalyst')),
  }),
  z.strictObject({
    form: z.literal('michaelis_menten'),
    substrate: z.string().optional().meta({ description: 'The species that saturates; by default the first reactant' }),
    Km_mol_L: law(0.2, { unit: 'mol/L', min: 1e-12, max: 1e6, about: 'Concentration at half the greatest rate' }),
  }),
  z.strictObject({
    form: z.literal('langmuir_hinshelwood'),
    adsorption_L_mol: bySpecies({ unit: 'L/mol', min: 0, max: 1e12, about: 'Adsorption constant' })
      .optional()
      .meta({ description: 'By species; by default 5 L/mol for each reactant' }),
    power: law(1, pure(0, 6, 'Power of the adsorption term')),
  }),
  z.strictObject({ form: z.literal('third_body'), ...colliders }),
  z.strictObject({ form: z.literal('lindemann'), ...falloff }),
  z.strictObject({
    form: z.literal('troe'),
    ...falloff,
    a: law(0.6, pure(-10, 10, 'Weight a of the Troe broadening factor')),
    T3_K: law(100, troeTemperature('T3')),
    T1_K: law(2000, troeTemperature('T1')),
    T2_K: given(troeTemperature('T2')).optional(),
  }),
  z.strictObject({ form: z.literal('none') }),
]);

export const reverse = z.discriminatedUnion('form', [
  z.strictObject({
    form: z.literal('van_t_hoff'),
    K_ref: law(10, EQUILIBRIUM),
    T_ref_K: law(298.15, { unit: 'K', min: 100, max: 3000, about: 'Temperature at which K_ref holds' }),
  }),
  z.strictObject({ form: z.literal('constant_K'), K: law(10, EQUILIBRIUM) }),
  z.strictObject({
    form: z.literal('arrhenius'),
    A: law(1e-4, PREFACTOR),
    b: law(0, EXPONENT),
    Ea_J_mol: law(0, ACTIVATION),
  }),
]);

export function solventFactor(label: string): ReturnType<typeof law> {
  return law(1, { ...pure(0, 1e6, `Rate factor in ${label}`), varies: 1 });
}

export function catalystFactor(label: string): ReturnType<typeof law> {
  return law(1, { ...pure(0, 1e6, `Rate factor with ample ${label}`), varies: 1 });
}

export const reactionEntry = z
  .strictObject({
    equation: z
      .string({ error: 'Give an equation such as "A + B => P".' })
      .meta({ description: 'As "A + B => P" or "A <=> P"' }),
    A: given(PREFACTOR),
    b: law(0, EXPONENT),
    Ea_J_mol: law(0, ACTIVATION),
    dH_J_mol: law(0, { unit: 'J/mol', min: -5e6, max: 5e6, about: 'Heat of reaction; negative releases heat' }),
    orders,
    rate_law: noted(rateLaw.default({ form: 'mass_action' }), { type: 'form', about: 'Form of the rate law' }),
    reverse: noted(reverse, { type: 'form', about: 'What sets the backward rate' }).optional(),
    reverse_orders: orders,
    solvent_factors: table(SOLVENTS, solventFactor),
    catalyst_factors: table(CATALYSTS, catalystFactor),
  })
  // An override of a default reaction need give no field in particular.
  .meta({ required: [] });

export const mechanism = z
  .strictObject({
    species: byId(speciesEntry, LIMITS.species, 'species').meta({
      description: 'The species of your own mechanism. Left out, the reactions below override the default one.',
    }),
    reactions: noted(byId(reactionEntry, LIMITS.reactions, 'reactions'), {
      type: 'collection',
      about: 'The reactions of the network',
    }),
    solvent_assignment: permutation(SOLVENTS, 'Which row of solvent factors each solvent has'),
    catalyst_assignment: permutation(CATALYSTS, 'Which row of catalyst factors each catalyst has'),
    catalyst_half_effect_mol_L: law(0.004, {
      unit: 'mol/L',
      min: 1e-9,
      max: 10,
      about: 'Catalyst concentration that gives half the effect of a catalyst factor',
    }),
    stirring: group({
      unstirred_share: law(0.6, pure(0, 1, 'Share of the well-mixed rate that is left without stirring')),
      scale_rpm: law(350, {
        unit: 'rpm',
        min: 1,
        max: 5000,
        about: 'Speed that closes 63% of the gap to the well-mixed rate',
      }),
    }),
  })
  .meta({ required: [] });

/** A mechanism that holds its own species, as a mechanism file and world 1 do. */
export const reactionLaws = z.preprocess((written) => inOwnUnits(written), mechanism);

export type ReactionLaws = z.output<typeof reactionLaws>;
export type RateLaw = z.output<typeof rateLaw>;
