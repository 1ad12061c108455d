import * as z from 'zod';
import { fail, ok, type Result } from '../contract/result.ts';
import { typedNumber } from './fork-document.ts';

const count = typedNumber(z.int().min(0)).optional();

export const usageSchema = z.strictObject({
  /** For an agent that does not tell input from output. */
  tokens: count,
  input_tokens: count,
  output_tokens: count,
  model_calls: count,
  time_s: typedNumber(z.number().min(0).max(Number.MAX_SAFE_INTEGER)).optional(),
});

/** What an agent says that it has spent. Nothing checks it. */
export type Usage = z.output<typeof usageSchema>;

export const USAGE_FIELDS = usageSchema.keyof().options;

function parsed(report: unknown): Result<Usage> {
  const { data, error } = usageSchema.safeParse(report);
  if (data) return ok(data);
  return fail(`usage takes any of ${USAGE_FIELDS.join(', ')}, as numbers from 0 up.\n${z.prettifyError(error)}`);
}

/** Reports add up, so an agent that was restarted need not know what it spent before. */
export function withReport(before: Usage, report: unknown): Result<Usage> {
  const more = parsed(report);
  if (!more.ok) return more;
  const named = USAGE_FIELDS.filter((field) => (before[field] ?? more.value[field]) !== undefined);
  return parsed(Object.fromEntries(named.map((field) => [field, (before[field] ?? 0) + (more.value[field] ?? 0)])));
}
