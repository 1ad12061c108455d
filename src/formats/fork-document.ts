// What the readers of fork studies, expectations and the Python package's fork examples share.
import * as z from 'zod';
import type { Json } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { currentDocument, type FileKind, nameOfKind, refusalOf } from './file-kind.ts';
import { parseSource } from './source.ts';

/** A number, also one that was typed in quotes. */
export function typedNumber(number: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (input) => (typeof input === 'string' && /^\s*[\d.e+-]+\s*$/i.test(input) ? Number(input) : input),
    number,
  );
}

/** The first fault, with its path. `what` is the thing being read, as "fork study". */
export function checked<T>(schema: z.ZodType<T>, value: Json, what: string): Result<T> {
  const parsed = schema.safeParse(value, { jitless: true });
  if (parsed.success) return ok(parsed.data);
  const [{ path, message }] = parsed.error.issues;
  return fail(`The ${what} cannot be read. ${path.length > 0 ? `${z.core.toDotPath(path)}: ` : ''}${message}`);
}

export function readDocument<T>(text: string, kind: FileKind, schema: z.ZodType<T>): Result<T> {
  const source = parseSource(text);
  if (!source.ok) return fail(refusalOf(text, kind) ?? source.reason);
  const document = currentDocument(source.value, kind);
  return document.ok ? checked(schema, document.value, nameOfKind(kind).replace(/^an? /, '')) : document;
}
