// JSON Lines, as both kinds of trajectory are written.
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { tooLarge } from './bytes.ts';
import { refusalOf } from './file-kind.ts';

export interface Line {
  readonly text: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

/** Collects the lines that are not blank from text that comes in pieces. */
class LineSplitter {
  private readonly lines: Line[] = [];
  private open = '';
  private count = 0;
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

export function splitLines(text: string): Line[] {
  const splitter = new LineSplitter();
  splitter.push(text);
  return splitter.finish();
}

/** Streams a file, gzipped or not, so that a long run is in memory once only. */
export async function readLines(file: Blob, limitBytes: number = LIMITS.trajectoryBytes): Promise<Result<Line[]>> {
  if (file.size > limitBytes) return tooLarge(limitBytes);
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  const reader = (gzipped ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream()).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const splitter = new LineSplitter();
  const refuse = (failure: Failure): Promise<Failure> =>
    reader.cancel().then(
      () => failure,
      () => failure,
    );
  for (let size = 0; ; ) {
    const piece = await reader.read().catch(() => undefined);
    if (!piece) return fail(gzipped ? 'The gzip data is damaged or cut off.' : 'The file could not be read.');
    if (piece.done) return ok(splitter.finish());
    size += piece.value.length;
    if (size > limitBytes) return refuse(tooLarge(limitBytes));
    try {
      splitter.push(decoder.decode(piece.value, { stream: true }));
    } catch {
      return refuse(fail('The file is not UTF-8 text. Save it with the UTF-8 encoding.'));
    }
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
