import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../contract/limits.ts';
import { type Entry, leaf, objectOf, SourceFault, type Span, tooDeep } from './source-tree.ts';

const CAUSES: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'this is not a number.',
  PropertyNameExpected: 'a key in double quotes is expected here.',
  ValueExpected: 'a value is expected here.',
  ColonExpected: 'a colon is missing after the key.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing } is missing.',
  CloseBracketExpected: 'a closing ] is missing.',
  EndOfFileExpected: 'there is more text after the end of the document.',
  UnexpectedEndOfComment: 'this comment is never closed.',
  UnexpectedEndOfString: 'this text has no closing quote.',
  UnexpectedEndOfNumber: 'this number is unfinished.',
  InvalidUnicode: 'a \\u escape needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'this text has an unknown escape. Write a backslash as \\\\.',
  InvalidCharacter: 'this text holds a tab or another control character. Write a tab as \\t.',
};

function causeOf(error: ParseErrorCode, text: string, start: number, end: number): string {
  const token = text.slice(start, Math.min(end, start + 40));
  if (/^\d,\d/.test(text.slice(start - 2, start + 1))) return 'a number cannot hold a comma. Use a decimal point.';
  if (/^['‘’“”„]/.test(token)) return 'JSON takes straight double quotes (") only.';
  if (/^\s/.test(token)) return 'this is a non-breaking or other special space. Replace it with a plain one.';
  return CAUSES[printParseErrorCode(error)] ?? `${token} is not a JSON value. Keys and text go in double quotes.`;
}

interface OpenCollection {
  readonly start: number;
  readonly entries: Entry[];
  key?: Omit<Entry, 'span'>;
}

/** Reads JSON, with comments and trailing commas. */
export function readJsonTree(text: string): Span | undefined {
  const top: OpenCollection = { start: 0, entries: [] };
  const open = [top];
  const add = (span: Span): void => {
    const { entries, key } = open[open.length - 1];
    entries.push({ key: entries.length, start: span.start, keyEnd: span.end, ...key, span });
  };
  const begin = (start: number): void => {
    if (open.push({ start, entries: [] }) > LIMITS.nesting + 1) throw tooDeep(start);
  };
  const close = (closer: string, offset: number): void => {
    const { start, entries } = open.pop() ?? top;
    const value = closer === '}' ? objectOf(entries) : entries.map((entry) => entry.span.value);
    add({ start, end: offset + 1, value, style: 'flow', entries });
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: (offset) => close('}', offset),
      onArrayEnd: (offset) => close(']', offset),
      onObjectProperty: (key, start, length) => {
        open[open.length - 1].key = { key, start, keyEnd: start + length };
      },
      onLiteralValue: (value, start, length) => add(leaf(value, start, start + length)),
      onError: (error, start, length) => {
        throw new SourceFault(causeOf(error, text, start, start + length), start, start + length);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return top.entries[0]?.span;
}
