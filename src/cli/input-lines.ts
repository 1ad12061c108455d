// The lines that a client sends to `serve` or `mcp`.
import type { Readable } from 'node:stream';

/** All that is kept of a line past the limit. */
export interface LongLine {
  readonly head: string;
  readonly tail: string;
}

const END_CHARACTERS = 256;

function extended(line: string | LongLine, more: string, limit: number): string | LongLine {
  if (typeof line !== 'string') return { head: line.head, tail: (line.tail + more).slice(-END_CHARACTERS) };
  const text = line + more;
  return text.length > limit ? { head: text.slice(0, END_CHARACTERS), tail: text.slice(-END_CHARACTERS) } : text;
}

export function tooLong(limit: number): string {
  return `The line is longer than the limit of ${limit} characters.`;
}

function* unlessBlank(line: string | LongLine): Generator<string | LongLine> {
  if (typeof line !== 'string') yield line;
  else if (line.trim()) yield line.trim();
}

/** Each line that is not blank, trimmed. A line of any length takes no more memory than the limit. */
export async function* inputLines(input: Readable, limit: number): AsyncGenerator<string | LongLine> {
  let open: string | LongLine = '';
  for await (const piece of input.setEncoding('utf8') as AsyncIterable<string>) {
    const [first, ...rest] = piece.split(/[\r\n]+/);
    open = extended(open, first, limit);
    for (const next of rest) {
      yield* unlessBlank(open);
      open = extended('', next, limit);
    }
  }
  yield* unlessBlank(open);
}
