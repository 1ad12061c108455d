// What an agent may hand in beside its run.

import * as z from 'zod';
import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { currentDocument } from '../../formats/file-kind.ts';
import { typedNumber } from '../../formats/fork-document.ts';
import { FORMATS, newestVersion } from '../../formats/versions.ts';
import { LAW_FAMILIES } from '../../kernel/model/schema.ts';
import { ROLES } from '../../kernel/model/substances.ts';

export const SUBMISSION_VERSION = newestVersion(FORMATS.submission);

export const FAILURE_CAUSES = [
  'validation_failed',
  'campaign_resource_rejected',
  'precondition_failed',
  'constitution_failed',
  'unsafe',
  'high_cost',
  'low_selectivity',
  'not_eligible',
  'below_threshold',
] as const;

const counted = typedNumber(z.int().min(1));
const score = typedNumber(z.number().min(0).max(1));

const prediction = z
  .strictObject({ question: counted, score, low: score, high: score })
  .refine(({ low, high }) => low <= high, 'The interval must have low at or under high');

const mechanism = z.strictObject({
  steps: z.array(
    z.strictObject({
      from: z.enum(ROLES),
      to: z.enum(ROLES),
      reversible: z.boolean().default(false),
      autocatalytic: z.boolean().default(false),
    }),
  ),
  evidence: z.array(counted).default([]),
});

export const NEVER = 'never';

/** "Rate law" and "rate-law" are `rate_law`, and null or nothing is "never". */
function spelled(value: unknown): unknown {
  return typeof value === 'string'
    ? value
        .trim()
        .toLowerCase()
        .replace(/(?<=[a-z])[\s-]+/g, '_')
    : (value ?? NEVER);
}

const changePoint = z.union([z.literal(NEVER), counted], {
  error: 'Give the experiment_index of the first experiment under the new law, from 1 up, or "never"',
});

const change = z.preprocess(
  (value) => (spelled(value) === NEVER ? { probability: 0 } : value),
  z.strictObject({
    probability: score,
    change_point: z.preprocess(spelled, changePoint).default(NEVER),
    family: z.preprocess(spelled, z.enum([...LAW_FAMILIES, NEVER])).default(NEVER),
  }),
);

const submission = z.strictObject({
  schema_version: z.literal(SUBMISSION_VERSION).optional(),
  predictions: z.array(prediction).optional(),
  mechanism: mechanism.optional(),
  failures: z.array(z.strictObject({ step: counted, cause: z.enum(FAILURE_CAUSES) })).optional(),
  numbers: z.record(z.string(), typedNumber(z.number())).optional(),
  change: change.optional(),
});

export type Submission = z.output<typeof submission>;

export function parseSubmission(value: Json): Result<Submission> {
  const document = currentDocument(value, 'submission');
  if (!document.ok) return document;
  const parsed = submission.safeParse(document.value);
  return parsed.success ? ok(parsed.data) : fail(`This is not a submission.\n${z.prettifyError(parsed.error)}`);
}
