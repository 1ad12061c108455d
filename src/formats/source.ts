import type { Json, JsonPath } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Failure } from '../contract/result.ts';
import { readJsonTree } from './source-json.ts';
import { type Entry, SourceFault, type Span } from './source-tree.ts';
import { readYamlTree } from './source-yaml.ts';

/** Offsets into the text, with the 1-based line and column of each end. */
export interface SourceRange {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export type Syntax = 'json' | 'yaml';

export interface Source {
  readonly ok: true;
  readonly value: Json;
  readonly syntax: Syntax;
  readonly tree: Span;
  /** The range of the value at a path, or of its key. For an absent value, the key of its nearest ancestor. */
  rangeOf(at: JsonPath, onKey?: boolean): SourceRange;
  /** The path of the innermost value whose key or text holds the offset. */
  pathAt(offset: number): JsonPath;
}

export interface SourceFailure extends Failure {
  readonly range: SourceRange;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** How many of these ascending numbers are at most `most`. */
function countUpTo(ascending: readonly number[], most: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

function locator(text: string): (start: number, end: number) => SourceRange {
  let lineStarts: number[] | undefined;
  const position = (offset: number): [line: number, column: number] => {
    const first = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    lineStarts ??= [first, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    const line = Math.max(1, countUpTo(lineStarts, offset));
    return [line, Math.max(1, offset - lineStarts[line - 1] + 1)];
  };
  return (start, end) => {
    const [line, column] = position(start);
    const [endLine, endColumn] = position(end);
    return { start, end, line, column, endLine, endColumn };
  };
}

/** Text that opens with a bracket or a `//` comment is JSON, so that a slip in it is not read as odd YAML. */
export function syntaxOf(text: string): Syntax {
  return /^\s*[{[/]/.test(text) ? 'json' : 'yaml';
}

/** A collection may have a fault at each of its keys, so they are looked up and not searched for. */
const ENTRIES_BY_KEY = new WeakMap<Span, Map<string, Entry>>();

function entryOf(span: Span, key: string | number): Entry | undefined {
  const byKey = ENTRIES_BY_KEY.get(span) ?? new Map(span.entries.map((entry) => [String(entry.key), entry]));
  ENTRIES_BY_KEY.set(span, byKey);
  return byKey.get(String(key));
}

/** The entries that lead toward a path, as far as the text has them. */
export function entriesToward(tree: Span, at: JsonPath): Entry[] {
  const trail: Entry[] = [];
  for (const key of at) {
    const entry = entryOf(trail.at(-1)?.span ?? tree, key);
    if (!entry) break;
    trail.push(entry);
  }
  return trail;
}

function pathAt(span: Span, offset: number): JsonPath {
  const entry = span.entries.find((candidate) => candidate.start <= offset && offset <= candidate.span.end);
  return entry ? [entry.key, ...pathAt(entry.span, offset)] : [];
}

function readTree(text: string, syntax: Syntax): Span | undefined {
  // Both substitutions keep every offset.
  const plain = text.replace(/\r(?!\n)/g, '\n');
  return syntax === 'json' ? readJsonTree(plain.replace(/^\uFEFF/, ' ')) : readYamlTree(plain);
}

function refusal(reason: string): SourceFailure {
  return { ok: false, reason, range: { start: 0, end: 0, line: 1, column: 1, endLine: 1, endColumn: 1 } };
}

/** Reads a JSON or YAML document, and remembers where each value stands. */
export function parseSource(text: string): Source | SourceFailure {
  if (text.length > LIMITS.documentBytes || new TextEncoder().encode(text).length > LIMITS.documentBytes) {
    return refusal(`The text is larger than the limit of ${LIMITS.documentBytes / 1e6} MB.`);
  }
  if (text.includes('\0')) return refusal('This is not UTF-8 text. Save the file as UTF-8.');
  if (/^\s*```/.test(text)) return refusal('The text is inside a Markdown fence. Remove the two ``` lines.');
  const syntax = syntaxOf(text);
  const locate = locator(text);
  try {
    const tree = readTree(text, syntax);
    if (!tree) return refusal('The text is empty.');
    const rangeOf = (at: JsonPath, onKey = false): SourceRange => {
      const trail = entriesToward(tree, at);
      const entry = trail.at(-1);
      if (!entry) return locate(tree.start, at.length > 0 ? (tree.entries[0]?.start ?? tree.end) : tree.end);
      const { start, end, style } = entry.span;
      const pointAtKey = trail.length < at.length ? style !== 'leaf' : onKey;
      return pointAtKey || start === end ? locate(entry.start, entry.keyEnd) : locate(start, end);
    };
    return { ok: true, value: tree.value, syntax, tree, rangeOf, pathAt: (offset) => pathAt(tree, offset) };
  } catch (error) {
    if (!(error instanceof SourceFault)) throw error;
    const range = locate(error.start, error.end);
    return { ok: false, reason: `Line ${range.line}, column ${range.column}: ${error.message}`, range };
  }
}
