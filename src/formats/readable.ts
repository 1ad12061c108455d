// Writers that hold to the readers' limits, so that no file is made which cannot be opened again.
import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { printJson } from './edit-print.ts';
import { parseSource } from './source.ts';

/** A document laid out for people, or on one line if only that is within the limit. */
export function readableJson(value: Json): Result<string> {
  const laidOut = `${printJson(value)}\n`;
  const text = new TextEncoder().encode(laidOut).length > LIMITS.documentBytes ? JSON.stringify(value) : laidOut;
  const source = parseSource(text);
  return source.ok ? ok(text) : fail(`The file was not written, as it could not be opened again. ${source.reason}`);
}
