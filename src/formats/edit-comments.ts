// Finds the comments of a text and the entries they belong to, so that an edit can keep them.
import { isObject } from '../contract/json.ts';
import { leadOf, type Page, startsLine } from './edit-lines.ts';
import type { Syntax } from './source.ts';
import type { Entry, Span } from './source-tree.ts';

export interface Comment {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const COMMENT: Record<Syntax, RegExp> = { yaml: /(?<!\S)#.*/g, json: /\/\/.*|\/\*[\s\S]*?\*\//g };
const BLOCK_TEXT_HEADER = /^[|>].*/;
const AT_MOST_ONE_BREAK = /^[ \t]*(\r\n?|\n)?[ \t]*$/;
const MARKED = /\(was on .*\)\s*(?:\*\/)?$/;

/** The stretches that hold keys and plain values, in which a `#` or `//` is no comment. */
function contentOf(text: string, { style, start, end, entries, value }: Span): (readonly [number, number])[] {
  if (style === 'leaf') return [[start + (BLOCK_TEXT_HEADER.exec(text.slice(start, end))?.[0].length ?? 0), end]];
  return entries.flatMap((entry) => [
    ...(Array.isArray(value) ? [] : [[entry.start, entry.keyEnd] as const]),
    ...contentOf(text, entry.span),
  ]);
}

/** The comments from `start` to `end`, a stretch in which `span` is the only value. */
export function commentsIn({ text, syntax }: Page, span: Span, start = span.start, end = span.end): Comment[] {
  const content = contentOf(text, span);
  return [start, ...content.map(([, after]) => after)].flatMap((from, i) =>
    Array.from(text.slice(from, content[i]?.[0] ?? end).matchAll(COMMENT[syntax]), ({ 0: found, index }) => ({
      text: found,
      start: from + index,
      end: from + index + found.length,
    })),
  );
}

export function allComments(page: Page, tree: Span): Comment[] {
  return commentsIn(page, tree, 0, page.text.length);
}

/** An entry's own comments: right above or before it, inside it, after it on its line, and indented under it. */
export function commentsOn(text: string, comments: readonly Comment[], entry: Entry): Comment[] {
  const depthAt = (offset: number): number => leadOf(text, offset).length;
  let { start } = entry;
  for (const comment of comments.filter((one) => one.end <= entry.start).reverse()) {
    const gap = AT_MOST_ONE_BREAK.exec(text.slice(comment.end, start));
    const heads = startsLine(text, comment.start) && depthAt(comment.start) <= depthAt(entry.start);
    if (!gap || (gap[1] && !heads)) break;
    start = comment.start;
  }
  let { end } = entry.span;
  for (const comment of comments.filter((one) => one.start >= entry.span.end)) {
    const gap = text.slice(end, comment.start);
    const leadsNext = gap.includes(',') && /^[ \t]*[^\s\]}/]/.test(text.slice(comment.end));
    const beside = /^[ \t]*,?[ \t]*$/.test(gap) && !leadsNext;
    const under = gap.trim() === '' && depthAt(comment.start) > depthAt(entry.start);
    if (!beside && !under) break;
    end = comment.end;
  }
  return comments.filter((comment) => comment.start >= start && comment.end <= end);
}

/** An entry's key. One in a list goes by its value, or by its first words: a component's kind, a wire's ends. */
function nameOf({ key, span: { value } }: Entry): string {
  if (typeof key === 'string') return key;
  if (typeof value !== 'object') return String(value);
  const words = Object.values(isObject(value) ? value : {}).filter((field) => typeof field === 'string');
  return words.slice(0, 2).join(', ') || `entry ${key + 1}`;
}

function marked({ text }: Comment, owner: string): string {
  // A name must not end the comment that quotes it.
  const mark = `(was on ${owner.replace(/\s+/g, ' ').replaceAll('*/', '* /')})`;
  return text.startsWith('/*') ? `${text.slice(0, -2).trimEnd()} ${mark} */` : `${text.trimEnd()} ${mark}`;
}

/** Writes into each comment of entries that are about to go whose it was. One that says so already is left alone. */
export function markComments(page: Page, tree: Span, leaving: readonly Entry[]): string {
  if (leaving.length === 0) return page.text;
  const owners = new Map<Comment, string>();
  const claim = (entry: Entry, name: string, nearby: readonly Comment[]): void => {
    const own = nearby.length > 0 ? commentsOn(page.text, nearby, entry) : [];
    if (own.length === 0) return;
    for (const comment of own) owners.set(comment, name);
    for (const inner of entry.span.entries) {
      if (startsLine(page.text, inner.start)) claim(inner, `${name} > ${nameOf(inner)}`, own);
    }
  };
  const comments = allComments(page, tree);
  for (const entry of leaving) claim(entry, nameOf(entry), comments);
  return comments.reduceRight((text, comment) => {
    const owner = owners.get(comment);
    if (owner === undefined || MARKED.test(comment.text)) return text;
    return text.slice(0, comment.start) + marked(comment, owner) + text.slice(comment.end);
  }, page.text);
}
