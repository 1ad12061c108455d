// The sections that a world has beside those of `sections.ts`, in an edition with plants.
import * as z from 'zod';
import type { JsonObject } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Edition } from '../editions/edition.ts';
import { byId, quantity } from '../model/schema.ts';
import { FAMILY_SECTIONS } from './family-sections.ts';
import { documentSchema, evaluationSchema, taskSchema } from './sections.ts';

export const capacity = quantity({
  unit: 'L',
  min: 0.005,
  max: 1000,
  about: 'The liquid that the vessel holds before it overflows. Left out: 0.1 L',
});

export const vesselSchema = z.strictObject({
  capacity_L: capacity.nullish(),
  components: z.array(z.unknown()).nullish(),
  connections: z.array(z.unknown()).nullish(),
});

export const lineSchema = z.strictObject({
  from: z.string().meta({ description: 'A bottle, a vessel or an outlet: shelf.water, reactor or still.distillate' }),
  to: z.string().meta({ description: 'A vessel' }),
});

export function vesselsSchema(vessel: z.ZodType): z.ZodType {
  return byId(vessel, LIMITS.vessels, 'vessels').meta({
    description: 'The vessels of a plant, in place of components',
  });
}

export function linesSchema(line: z.ZodType): z.ZodType {
  return byId(line, LIMITS.lines, 'lines').meta({ description: 'The ways along which material is moved or pumped' });
}

const oneVessel = documentSchema.extend({
  capacity_L: z.unknown().optional(),
  vessels: vesselsSchema(z.unknown()).optional(),
  lines: linesSchema(z.unknown()).nullish(),
  ...FAMILY_SECTIONS,
});

const severalVessels = oneVessel.partial({ components: true });

/** A document needs `components` unless it has `vessels`. */
export function headSchema({ hasPlants }: Edition, document: JsonObject): z.ZodType<z.output<typeof severalVessels>> {
  if (!hasPlants) return documentSchema;
  return 'vessels' in document ? severalVessels : oneVessel;
}

export const assayVessel = z
  .string()
  .meta({ description: 'The vessel that the final assay takes. Left out: the last that can be measured' })
  .nullish();

const askSchema = z.strictObject({
  question: z
    .string()
    .regex(/\S/, { error: 'Give the question in words.' })
    .meta({ description: 'What the agent is asked' }),
  law: z.string().meta({ description: 'The path of the law whose value is the answer. The agent is not told it' }),
  tolerance: quantity({
    unit: '',
    min: 0,
    max: 1e30,
    about: 'How far a right answer may be off, in the unit of the law',
  }),
});

export type Ask = z.output<typeof askSchema>;

export const asksSchema = byId(askSchema, LIMITS.asks, 'asks').meta({
  description: 'Numbers that the agent of a sealed run is to find, by name',
});

export const plantTaskSchema = taskSchema.extend({
  evaluation: evaluationSchema.extend({ asks: asksSchema.nullish() }).nullish(),
  assay_vessel: assayVessel,
});
