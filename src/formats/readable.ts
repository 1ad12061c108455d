// Writers that hold to the readers' limits, so that no file is made which cannot be opened again.
import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { tooLarge } from './bytes.ts';
import { printJson } from './edit-print.ts';
import type { RecordedRun } from './record.ts';
import { parseSource } from './source.ts';
import { lineOf } from './trajectory.ts';

function notWritten({ reason }: Failure): Failure {
  return fail(`No file was made, as it could not be opened again. ${reason}`);
}

/** A JSON document as it was laid out, or on one line if only that is within the limit. */
export function readableText(laidOut: string): Result<string> {
  const text = new Blob([laidOut]).size > LIMITS.documentBytes ? JSON.stringify(JSON.parse(laidOut)) : laidOut;
  const source = parseSource(text);
  return source.ok ? ok(text) : notWritten(source);
}

export function readableJson(value: Json): Result<string> {
  return readableText(`${printJson(value)}\n`);
}

/** Made from its lines, since a long run is more than one string can hold. */
export function trajectoryFile(run: RecordedRun, limitBytes: number = LIMITS.trajectoryBytes): Result<Blob> {
  const file = new Blob([run.header, ...run.records, run.closing].map(lineOf));
  return file.size > limitBytes ? notWritten(tooLarge(limitBytes)) : ok(file);
}
