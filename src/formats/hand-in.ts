// A student's answers, which a trajectory carries under `hand_in` in its header. No hash of the run covers them.

import * as z from 'zod';
import { isObject, type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { TRAJECTORY_VERSION } from '../kernel/editions/world-1/versions.ts';
import { hashJson } from '../kernel/numerics/hash.ts';
import type { Header } from './record.ts';
import { FORMATS, migrated, newestVersion } from './versions.ts';

export const HAND_IN_VERSION = newestVersion(FORMATS.hand_in);

/** Each is played again for the marks. */
const MOST_TAKEN_BACK = 1000;

const count = z.int().min(0);
const actions = z.array(z.custom<Json>());
const answers = z.array(
  z.object({
    picked: z.array(z.string()).optional(),
    actions: actions.optional(),
    trials: z.array(z.object({ protocol: actions, expectsToTell: z.boolean() })).optional(),
    retries: count.optional(),
  }),
);

const handInSchema = z.object({
  schema_version: z.literal(HAND_IN_VERSION),
  lesson: z.object({ id: z.string(), title: z.string() }),
  work: z.object({
    draw: z.number(),
    answers,
    takenBack: z
      .array(z.object({ from: count, answers }))
      .max(MOST_TAKEN_BACK)
      .optional(),
  }),
  /** What the student was told. It is a claim, for a reader who lacks the lesson. */
  marks: z.object({ first_time: count, questions: count }),
});

export type HandIn = z.output<typeof handInSchema>;

function parsed(value: unknown): Result<HandIn> {
  const current = isObject(value) ? migrated(FORMATS.hand_in, value) : ok(value);
  if (!current.ok) return current;
  const { data, error } = handInSchema.safeParse(current.value);
  if (data) return ok(data);
  const [{ path, message }] = error.issues;
  return fail(`The ${['hand_in', ...path].join('.')} is not valid. ${message}.`);
}

/** Its hash ties it to the header, and so to the name. Like the chain it shows an edit, and is no signature. */
function sealed(header: Header, handIn: Json | undefined): JsonObject {
  const { hash: _, ...content } = isObject(handIn) ? handIn : ({} as JsonObject);
  // Only in trajectory 1 does the header's own hash cover the name.
  const name = header.schema_version === TRAJECTORY_VERSION ? [] : [header.agent];
  return { ...content, hash: hashJson([header.hash, ...name, content]) };
}

/** Undefined for a trajectory that is no hand-in. */
export function handInOf(header: Header): Result<HandIn> | undefined {
  const handIn = valueAt(header, ['hand_in']);
  return handIn === undefined ? undefined : parsed(handIn);
}

/** The header without its hand-in, and that as it stands and as its hash would have it. */
export function splitHandIn(header: Header): { bare: object; written?: Json; due?: Json } {
  const { hand_in: written, ...bare }: Header & { readonly hand_in?: Json } = header;
  return written === undefined ? { bare } : { bare, written, due: sealed(header, written) };
}

/** Fails for what `handInOf` could not read back. */
export function withHandIn(header: Header, content: Record<'lesson' | 'work' | 'marks', object>): Result<Header> {
  const handIn = parsed({ schema_version: HAND_IN_VERSION, ...content });
  const plain = handIn.ok ? plainJson({ ...header, hand_in: handIn.value }, LIMITS.documentBytes) : handIn;
  return plain.ok ? ok({ ...header, hand_in: sealed(header, valueAt(plain.value, ['hand_in'])) }) : plain;
}
