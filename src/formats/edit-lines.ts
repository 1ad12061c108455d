// The lines of a text that is being edited.
import type { Syntax } from './source.ts';

export interface Page {
  readonly text: string;
  readonly syntax: Syntax;
}

/** The text between the start of a line and an offset on it. */
export function leadOf(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && !'\r\n\uFEFF'.includes(text[start - 1])) start--;
  return text.slice(start, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return leadOf(text, offset).trim() === '';
}

export function columnOf(text: string, offset: number): string {
  return ' '.repeat(leadOf(text, offset).length);
}
