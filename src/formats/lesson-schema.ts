import * as z from 'zod';
import type { Json, JsonObject } from '../contract/json.ts';
import { typedNumber } from './fork-document.ts';
import { FORMATS, newestVersion } from './versions.ts';

export const LESSON_VERSION = newestVersion(FORMATS.lesson);

export const LESSON_LIMITS = { questions: 40, actions: 100, experiments: 20, characters: 2000 } as const;

const words = z.string().trim().min(1).max(LESSON_LIMITS.characters);
const given = z.custom<Json>((value) => value !== undefined, 'It is missing.');

/** A lesson may submit anything, since a malformed action is worth teaching. */
const action = given;
const actions = z.array(action).max(LESSON_LIMITS.actions);

const common = {
  title: words,
  text: words,
  why: words,
};

const onBench = {
  ...common,
  before: actions.default([]),
  action,
  show: z.array(z.enum(['apparatus', 'ledger', 'amounts', 'heating', 'readings'])).default(['apparatus']),
};

const prediction = { ...onBench, kind: z.literal('predict'), prompt: words.optional() };

const predict = z.discriminatedUnion('ask', [
  z.strictObject({ ...prediction, ask: z.enum(['outcome', 'gate', 'changes', 'twin']) }),
  z.strictObject({ ...prediction, ask: z.literal('trend'), quantity: words }),
  z.strictObject({
    ...prediction,
    ask: z.literal('nearest'),
    quantity: words,
    options: z
      .array(typedNumber(z.number()))
      .min(2)
      .max(6)
      .refine((options) => new Set(options).size === options.length, 'Each option may stand once.'),
  }),
]);

const achieve = z.strictObject({
  ...onBench,
  kind: z.literal('achieve'),
  goal: z.strictObject({
    operation: words,
    quantity: words.optional(),
    at_least: typedNumber(z.number()).optional(),
    at_most: typedNumber(z.number()).optional(),
  }),
  hint: words.optional(),
  example: actions.min(1),
});

const findEdit = z.strictObject({ ...common, kind: z.literal('find_edit'), protocol: actions.min(2) });

const identify = z.strictObject({
  ...common,
  kind: z.literal('identify'),
  law: words,
  value: given,
  channel: words,
  protocol: actions.min(1),
  experiments: typedNumber(z.int().min(1).max(LESSON_LIMITS.experiments)).default(5),
  hint: words.optional(),
});

export const lessonSchema = z.strictObject({
  schema_version: z.literal(LESSON_VERSION),
  title: words,
  summary: words,
  minutes: typedNumber(z.int().min(1).max(600)).optional(),
  world: z.custom<string | JsonObject>(
    (value) => typeof value === 'string' || (typeof value === 'object' && value !== null),
    'Give the name of a bundled world, or a whole world.',
  ),
  seed: typedNumber(z.int().min(0)).default(0),
  questions: z
    .array(z.discriminatedUnion('kind', [predict, achieve, findEdit, identify]))
    .min(1)
    .max(LESSON_LIMITS.questions),
  takeaway: words,
});

export type LessonDocument = z.output<typeof lessonSchema>;
export type Question = LessonDocument['questions'][number];
export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;
