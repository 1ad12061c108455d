// A fork study holds all that is needed to run a fork again: the parent, the change, the actions and the seed.

import * as z from 'zod';
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { fail, type Result } from '../contract/result.ts';
import { printJson } from './edit-print.ts';
import { kindOfValue, nameOfKind } from './file-kind.ts';
import { checked, readDocument, typedNumber } from './fork-document.ts';
import { parseSource } from './source.ts';
import { FORMATS, newestVersion } from './versions.ts';

export const FORK_VERSION = newestVersion(FORMATS.fork);

const expectationSchema = z
  .strictObject({
    channel: z.enum(['physical_state', 'public_observation']),
    quantity: z.string().trim().min(1),
    /** By default the last step. */
    step: typedNumber(z.int().min(1)).optional(),
    direction: z.enum(['increase', 'decrease']),
    min_absolute: typedNumber(z.number().min(0)).default(0),
    min_relative: typedNumber(z.number().min(0)).default(0),
    scale_floor: typedNumber(z.number().positive()).default(1e-6),
    /** Results that someone noted beside the thresholds. They are not judged. */
    values: z.unknown().optional(),
  })
  .transform(({ values: _, ...expectation }) => expectation);

export type Expectation = z.output<typeof expectationSchema>;

/** A quantity to compare between parent and child. */
export type Probe = Pick<Expectation, 'channel' | 'quantity' | 'step'>;

const studySchema = z.strictObject({
  schema_version: z.literal(FORK_VERSION),
  name: z.string().default('Fork study'),
  description: z.string().default(''),
  change: z.strictObject({
    path: z.string(),
    value: z.custom<Json>((value) => value !== undefined, 'Give the new value, or null to remove an entry.'),
  }),
  seed: typedNumber(z.int().min(0)).default(0),
  checks: z.array(expectationSchema).default([]),
  actions: z.array(z.custom<Json>()),
  parent: z.custom<JsonObject>(isObject, 'Give the whole parent world.'),
});

export type ForkStudy = Omit<z.output<typeof studySchema>, 'schema_version'>;

export function readForkStudy(text: string): Result<ForkStudy> {
  return readDocument(text, 'fork', studySchema);
}

export function forkStudyText({ name, description, change, seed, checks, actions, parent }: ForkStudy): string {
  const study = { schema_version: FORK_VERSION, name, description, change, seed, checks, actions, parent };
  return `${printJson(study as Json)}\n`;
}

/** A list of expectations, bare or under `checks`, as a fork study has it. */
export function readExpectations(text: string): Result<Expectation[]> {
  const source = parseSource(text);
  if (!source.ok) return fail(source.reason);
  const checks = isObject(source.value) ? source.value.checks : source.value;
  if (Array.isArray(checks) && checks.length > 0) return checked(z.array(expectationSchema), checks, 'expectations');
  const kind = isObject(source.value) ? kindOfValue(source.value) : 'unknown';
  const found = kind === 'unknown' ? 'This file' : `This is ${nameOfKind(kind)}, which`;
  return fail(`${found} holds no expectations. Give a list of them, bare or under "checks".`);
}
