// Finds the comments of a text, so that an edit can keep them.
import type { Syntax } from './source.ts';
import type { Span } from './source-tree.ts';

const COMMENT: Record<Syntax, RegExp> = { yaml: /#.*/g, json: /\/\/.*|\/\*[\s\S]*?\*\//g };

/** The stretches that hold keys and plain values, in which a `#` or `//` is no comment. */
function contentOf({ style, start, end, entries, value }: Span): (readonly [start: number, end: number])[] {
  if (style === 'leaf') return [[start, end]];
  return entries.flatMap((entry) => [
    ...(Array.isArray(value) ? [] : [[entry.start, entry.keyEnd] as const]),
    ...contentOf(entry.span),
  ]);
}

/** The comments from `start` to `end`, a stretch in which `span` is the only value. */
export function commentsIn(text: string, syntax: Syntax, span: Span, start = span.start, end = span.end): string[] {
  const content = contentOf(span);
  return [start, ...content.map(([, after]) => after)].flatMap(
    (from, i) => text.slice(from, content[i]?.[0] ?? end).match(COMMENT[syntax]) ?? [],
  );
}
