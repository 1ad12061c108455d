// How a world declares a family, and how a generated world says which member it is. Neither changes a run or an identity.
import * as z from 'zod';
import type { Json } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { quantity } from '../model/schema.ts';
import { anyJson } from './sections.ts';

const WAYS = ['between', 'times', 'shuffle', 'either'] as const;

/** A number, or one with its unit. Whether the unit fits is for the law to say, when a member is drawn. */
const lawNumber = z.union([z.number(), z.string(), z.strictObject({ value: z.number(), unit: z.string() })], {
  error: 'Give a number, with or without a unit.',
});

function ends<T>(end: z.ZodType<T>, about: string): z.ZodType<T[] | undefined> {
  return z.array(end).length(2, { error: 'Give two numbers: [low, high].' }).meta({ description: about }).optional();
}

const variationSchema = z
  .strictObject({
    law: z
      .union([z.string(), z.array(z.string()).min(1)], { error: 'Give the path of a law, or a list of paths.' })
      .meta({ description: 'The path of a law, or several that share one draw' })
      .optional(),
    between: ends(lawNumber, 'A value drawn evenly between these, as "40 °C" or bare in the unit of the law'),
    times: ends(z.number(), 'A factor drawn between these, evenly on a log scale'),
    shuffle: z
      .literal(true)
      .meta({ description: 'Another order of one assignment, or the values of several laws exchanged' })
      .optional(),
    either: z
      .array(z.record(z.string(), anyJson))
      .min(2, { error: 'Give two alternatives or more. {} leaves the laws as they are.' })
      .meta({ description: 'Alternatives, each of them new values by the path of their law' })
      .optional(),
  })
  .refine((variation) => WAYS.filter((way) => way in variation).length === 1, {
    error: `Give exactly one of ${WAYS.join(', ')}.`,
  })
  .refine(({ law, either }) => !law !== !either, { error: 'between, times and shuffle need a law. either takes none.' })
  .refine(({ times = [] }) => times.every((factor) => factor > 0), { error: 'Both factors must be above 0.' });

export type Variation = z.output<typeof variationSchema>;

const variations = z.array(variationSchema).max(LIMITS.variations);

export const familySchema = z.strictObject({
  vary: variations.min(1).meta({ description: 'What differs from member to member, drawn in this order' }),
  changes: variations.meta({ description: 'Changes of one law each, which a member may meet during a run' }).optional(),
  search_from: z
    .string()
    .meta({ description: 'The protocol whose values the search for the best one varies. Left out: the outline' })
    .optional(),
});

export const memberSchema = z.strictObject({
  family: z.string(),
  index: quantity({ unit: '', min: 0, max: LIMITS.members, integer: true, about: 'Its place in the family, from 0' }),
  changes: z.array(z.strictObject({ path: z.string(), value: anyJson })),
});

export type MemberSection = {
  readonly family: string;
  readonly index: number;
  /** The changes of law that an evaluator may hide in a run. */
  readonly changes: readonly { readonly path: string; readonly value: Json }[];
};

export const FAMILY_SECTIONS = {
  family: familySchema.meta({ description: 'How "chemworld generate" draws worlds from this one' }).optional(),
  member: memberSchema.meta({ description: 'Which member of a family this is. No agent sees it' }).optional(),
};
