// `laws.reaction` of a world whose species are its substances: a mechanism with more ways to give a rate.
import * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import { byId, given, noted, pure } from '../../model/schema.ts';
import { CATALYSTS, SOLVENTS } from '../../model/substances.ts';
import { inBaseUnits } from './constant-units.ts';
import { catalystFactor, mechanism, PREFACTOR, reactionEntry, reverse, solventFactor } from './laws.ts';

const LARGEST = 1e100;
const CONSTANT = pure(-LARGEST, LARGEST, 'Constant of the rate formula, in mol, L, s, K and J');

const rateConstant = {
  A: given(PREFACTOR).optional(),
  k: given({ ...PREFACTOR, about: 'Rate constant at T_ref_K, in mol, L and s' }).optional(),
  T_ref_K: given({ unit: 'K', min: 150, max: 3000, about: 'Temperature at which k holds' }).optional(),
};

/** Left out, there are no factors for a seed to vary. */
function factors<Label extends string>(
  labels: readonly Label[],
  factor: (label: Label) => z.ZodType<number>,
): z.ZodOptional<z.ZodType<Record<Label, number>>> {
  const shape = Object.fromEntries(labels.map((label) => [label, factor(label)]));
  const row: z.ZodType = z.strictObject(shape);
  return (row as z.ZodType<Record<Label, number>>).optional();
}

const [vantHoff, constantK, arrhenius] = reverse.options;
const backward = z.discriminatedUnion('form', [vantHoff, constantK, arrhenius.extend(rateConstant)]);

const step = reactionEntry
  .extend({
    ...rateConstant,
    rate: z
      .string({ error: 'Give a formula as text, such as "k*[A]/(Km + [A])".' })
      .meta({ description: 'The net rate in mol/(L·s) as a formula, in place of a rate constant' })
      .optional(),
    constants: byId(z.preprocess(inBaseUnits, given(CONSTANT)), LIMITS.formulaConstants, 'constants')
      .meta({ description: 'The constants of the rate formula, by name' })
      .optional(),
    reverse: noted(backward, { type: 'form', about: 'What sets the backward rate' }).optional(),
    solvent_factors: factors(SOLVENTS, solventFactor),
    catalyst_factors: factors(CATALYSTS, catalystFactor),
  })
  .meta({ required: [] });

export const reactionSection = mechanism
  .extend({
    species: mechanism.shape.species.meta({
      description: 'Substances, as world 1 declares them. Prefer laws.substances',
    }),
    reactions: noted(byId(step, LIMITS.reactions, 'reactions'), {
      type: 'collection',
      about: 'The reactions of the network',
    }),
  })
  .meta({ required: [] });

/** The laws of world 1 and of a mechanism file fit this too. */
export type Mechanism = z.output<typeof reactionSection>;
export type Step = z.output<typeof step>;
export type Backward = z.output<typeof backward>;
