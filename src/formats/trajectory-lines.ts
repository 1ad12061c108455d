// JSON Lines, as both kinds of trajectory are written.
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { DAMAGED_GZIP, tooLarge, Unpacker, undecodable } from './bytes.ts';
import { refusalOf } from './file-kind.ts';

export interface Line {
  readonly text: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

/** Collects the lines that are not blank from text that comes in pieces. */
class LineSplitter {
  /** The lines so far, blank ones included. */
  count = 0;
  private readonly lines: Line[] = [];
  private open = '';
  private endedInReturn = false;

  push(piece: string): void {
    if (piece === '') return;
    const [first, ...rest] = piece.slice(this.endedInReturn && piece[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    this.endedInReturn = piece.endsWith('\r');
    this.open += first;
    for (const next of rest) this.close(next);
  }

  finish(): Line[] {
    this.close('');
    return this.lines;
  }

  private close(next: string): void {
    const text = this.open.trim();
    this.count++;
    if (text !== '') this.lines.push({ text, number: this.count });
    this.open = next;
  }
}

const TOO_MANY_LINES = fail(
  `The file has more than the limit of ${LIMITS.trajectoryLines.toLocaleString('en')} lines, blank ones included.`,
);

/** Text is split this much at a time, so that a flood of lines is refused early. */
const PIECE_CHARACTERS = 1_000_000;

/** False once there are too many lines. */
function pushed(splitter: LineSplitter, text: string): boolean {
  for (let at = 0; at < text.length && splitter.count <= LIMITS.trajectoryLines; at += PIECE_CHARACTERS)
    splitter.push(text.slice(at, at + PIECE_CHARACTERS));
  return splitter.count <= LIMITS.trajectoryLines;
}

export function splitLines(text: string): Result<Line[]> {
  const splitter = new LineSplitter();
  return pushed(splitter, text) ? ok(splitter.finish()) : TOO_MANY_LINES;
}

/**
 * Streams a file, gzipped or not, so that a long run is in memory once only. Gzip that is cut off after its first line
 * gives the lines that it has, as plain text would.
 */
export async function readLines(
  file: { readonly size: number; stream(): ReadableStream<Uint8Array> },
  limitBytes: number = LIMITS.trajectoryBytes,
): Promise<Result<Line[]>> {
  if (file.size > limitBytes) return tooLarge(limitBytes);
  const reader = file.stream().getReader();
  const [unpacker, splitter] = [new Unpacker(), new LineSplitter()];
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (let size = 0; ; ) {
      const read = await reader.read().catch(() => undefined);
      if (!read) return fail('The file could not be read.');
      if (read.done) return unpacker.end() || splitter.count > 0 ? ok(splitter.finish()) : fail(DAMAGED_GZIP);
      for (const piece of unpacker.push(read.value)) {
        size += piece.length;
        if (size > limitBytes) return tooLarge(limitBytes);
        if (!pushed(splitter, decoder.decode(piece, { stream: true }))) return TOO_MANY_LINES;
      }
    }
  } catch (error) {
    return undecodable(error);
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

export function objectIn(text: string): JsonObject | undefined {
  try {
    const value: Json = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function nestsDeeper(value: Json, levels: number): boolean {
  if (levels < 0) return true;
  return (
    typeof value === 'object' && value !== null && Object.values(value).some((item) => nestsDeeper(item, levels - 1))
  );
}

/** A JSON string, which may lack its closing quote. */
export const STRING_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)/g;

function isCutOff(text: string): boolean {
  const bare = text.replace(STRING_TOKEN, '');
  return text.startsWith('{') && bare.split('{').length > bare.split('}').length;
}

/** Why a line cannot be used. Only the last may be broken, and only by being cut off. */
export function lineFault({ text, number }: Line, value: JsonObject | undefined, last: boolean): Failure | undefined {
  if (!value && last && isCutOff(text)) return undefined;
  if (!value) return fail(`Line ${number} is not a JSON object, so the file is damaged there.`);
  // The limit holds for each field, since a recorded action may itself reach it.
  if (!nestsDeeper(value, LIMITS.nesting + 1)) return undefined;
  return fail(`Line ${number} is nested deeper than the limit of ${LIMITS.nesting} levels.`);
}

/** Says so if these lines are none, another kind of file, or in a newer format. */
export function refusalOfLines(lines: readonly Line[], wanted: 'trajectory' | 'peer_trajectory'): string | undefined {
  if (lines.length === 0) return 'The file is empty.';
  if (
    /^\[\s*\{[^[]*"chemworld-(studio-)?trajectory-/.test(
      lines
        .slice(0, 5)
        .map(({ text }) => text)
        .join(''),
    )
  )
    return 'This is a JSON array. A trajectory has one object on each line, with no brackets or commas between them.';
  const size = lines.reduce((total, { text }) => total + text.length + 1, 0);
  return refusalOf(size > LIMITS.documentBytes ? lines[0].text : lines.map(({ text }) => text).join('\n'), wanted);
}
