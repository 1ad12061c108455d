import { isObject, type Json, type JsonPath, valueAt, withValueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { allComments, type Comment, commentsIn, commentsOn, markComments } from './edit-comments.ts';
import { columnOf, leadOf, type Page, startsLine } from './edit-lines.ts';
import { indented, printInline, printJson, printYamlBlock } from './edit-print.ts';
import { asRename, type Edit, entrySteps, same } from './edit-steps.ts';
import { entriesToward, parseSource, type Source } from './source.ts';
import type { Entry, Span } from './source-tree.ts';

export type { Edit };

type Stretch = readonly [start: number, end: number];

/** What may follow an entry on its own line: a comma, then a comment. */
const LINE_TAIL = /^([ \t]*,)?([ \t]*(?:\/\/|#).*|[ \t]+(?=[\r\n]))?/;
const UP_TO_COMMA = /^(?:\s|(?:\/\/|#).*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/;

function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + (text.includes('\r\n') ? insert.replaceAll('\n', '\r\n') : insert) + text.slice(end);
}

function tailOf(text: string, offset: number): { comma: boolean; end: number } {
  const [tail, comma] = LINE_TAIL.exec(text.slice(offset)) ?? [''];
  return { comma: comma !== undefined, end: offset + tail.length };
}

/** A value as it is written inside brackets, on the line that holds `offset`. */
function bracketed({ text, syntax }: Page, value: Json, offset: number): string {
  if (syntax === 'yaml') return printInline(value, syntax);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0];
  return indented(printJson(value, step), /^[ \t]*/.exec(leadOf(text, offset))?.[0] ?? '');
}

function commentsOf(page: Page, { key, start, keyEnd, span }: Entry, end = span.end): Comment[] {
  return commentsIn(page, span, typeof key === 'number' ? start : keyEnd, end);
}

/** Those of an entry, with the one that ends its line. */
function allCommentsOf(page: Page, entry: Entry): Comment[] {
  return commentsOf(page, entry, tailOf(page.text, entry.span.end).end);
}

/** Puts comments on lines of their own, above the line that held `offset` before `page` became `edited`. */
function withCommentsAbove({ text }: Page, edited: string, offset: number, comments: readonly Comment[]): string {
  const lead = leadOf(text, offset);
  const indent = /^[ \t]*/.exec(lead)?.[0] ?? '';
  const lines = comments.map((comment) => `${indent}${comment.text.replaceAll('\r\n', '\n')}\n`);
  return splice(edited, offset - lead.length, offset - lead.length, lines.join(''));
}

function replace(page: Page, parent: Span | undefined, entry: Entry, value: Json): string {
  const { text } = page;
  const { start, end, style, entries } = entry.span;
  const flat = typeof value !== 'object' || value === null || (Array.isArray(value) && !value.some(isObject));
  const staysInline = style === 'flow' ? entries.length > 0 : style === 'leaf' && start < end && flat;
  if (page.syntax === 'json' || parent?.style === 'flow' || staysInline) {
    return splice(text, start, end, bracketed(page, value, start));
  }
  if (!parent) return splice(text, start, end, printYamlBlock(value));
  const block = printYamlBlock(typeof entry.key === 'number' ? [value] : { [entry.key]: value });
  const gap = text[end] === '#' ? ' ' : '';
  return splice(text, entry.start, end, indented(block, columnOf(text, entry.start)) + gap);
}

function append(page: Page, parent: Span, last: Entry, key: string | number, value: Json): string {
  const { text, syntax } = page;
  const tail = tailOf(text, last.span.end);
  if (parent.style === 'block') {
    const block = printYamlBlock(Array.isArray(parent.value) ? [value] : { [key]: value });
    const end = text[last.span.end] === '#' ? tailOf(text, last.span.end - 1).end : tail.end;
    return splice(text, end, end, indented(`\n${block}`, columnOf(text, last.start)));
  }
  const label = Array.isArray(parent.value) ? '' : `${printInline(String(key), syntax)}: `;
  if (!startsLine(text, last.start)) {
    return splice(text, last.span.end, last.span.end, `, ${label}${printInline(value, syntax)}`);
  }
  const line = `\n${leadOf(text, last.start)}${label}${bracketed(page, value, last.start)}`;
  if (tail.comma) return splice(text, tail.end, tail.end, `${line},`);
  return splice(splice(text, tail.end, tail.end, line), last.span.end, last.span.end, ',');
}

/** Puts a value into a list, before an entry and the comments that lead it. */
function insertBefore(page: Page, tree: Span, parent: Span, entry: Entry, value: Json): string {
  const { text, syntax } = page;
  const start = Math.min(entry.start, commentsOn(text, allComments(page, tree), entry).at(0)?.start ?? entry.start);
  const column = columnOf(text, entry.start);
  const block = parent.style === 'block';
  const item = block ? indented(printYamlBlock([value]), column) : `${printInline(value, syntax)},`;
  if (!startsLine(text, start)) return splice(text, start, start, block ? `${item}\n${column}` : `${item} `);
  const lead = leadOf(text, start);
  return splice(text, start - lead.length, start - lead.length, `${block ? column : lead}${item}\n`);
}

/** A stretch, or its whole lines if nothing but a comment shares them. */
function withLines(text: string, start: number, end: number): Stretch {
  const tail = tailOf(text, end).end;
  const lineBreak = /^(?:\r\n?|\n|$)/.exec(text.slice(tail, tail + 2));
  if (!lineBreak || !startsLine(text, start)) return [start, end];
  return [start - leadOf(text, start).length, tail + lineBreak[0].length];
}

/** What to cut in order to remove an entry that has siblings, last stretch first. */
function cutsFor(text: string, parent: Span, entry: Entry): Stretch[] {
  const index = parent.entries.indexOf(entry);
  const { start } = entry;
  const { end } = entry.span;
  if (parent.style === 'block') {
    return [startsLine(text, start) ? withLines(text, start, end) : [start, parent.entries[index + 1].start]];
  }
  const ownComma = UP_TO_COMMA.exec(text.slice(end, parent.end));
  if (ownComma) {
    const afterComma = end + ownComma[0].length;
    return [withLines(text, start, text[afterComma] === ' ' ? afterComma + 1 : afterComma)];
  }
  const previousEnd = parent.entries[index - 1].span.end;
  const comma = previousEnd + (UP_TO_COMMA.exec(text.slice(previousEnd, start))?.[0].length ?? 1) - 1;
  if (text.slice(comma + 1, start).trim() === '' && !startsLine(text, start)) return [[comma, end]];
  return [withLines(text, start, end), [comma, comma + 1]];
}

/** Removes an entry that has siblings. The comments that were cut with it take its place. */
function remove(page: Page, tree: Span, parent: Span, entry: Entry): string {
  const cuts = cutsFor(page.text, parent, entry);
  const [[start, end], comma] = cuts;
  const lost = allComments(page, tree).filter((comment) => comment.start >= start && comment.end <= end);
  const removed = cuts.reduce((text, [from, to]) => splice(text, from, to), page.text);
  // A comma cut from an earlier line moves the entry's line up by one place.
  const before = comma ? { ...page, text: splice(page.text, ...comma) } : page;
  return withCommentsAbove(before, removed, entry.start - (comma ? 1 : 0), lost);
}

function trailTo(tree: Span, at: JsonPath): Entry[] {
  return [{ key: '', start: tree.start, keyEnd: tree.start, span: tree }, ...entriesToward(tree, at)];
}

/** A list or an object that holds comments is changed entry by entry, so that they stay where they are. */
function stepsFor(page: Page, { tree }: Source, { at, value }: Edit): Edit[] | undefined {
  const entry = trailTo(tree, at)[at.length];
  if (value === undefined || !entry || entry.span.style === 'leaf' || same(entry.span.value, value)) return undefined;
  const merges = entry.span.entries.some(({ key }) => key === '<<');
  const comments = entry.span.style === 'block' ? allCommentsOf(page, entry) : commentsOf(page, entry);
  return merges || comments.length === 0 ? undefined : entrySteps(at, entry.span.value, value);
}

/** The entries that an edit does away with: the one it removes, or those that a new value has no place for. */
function leaving({ tree }: Source, { at, value, rename, insert }: Edit): Entry[] {
  const entry = trailTo(tree, at)[at.length];
  if (!entry || rename !== undefined || insert) return [];
  if (value === undefined) return [entry];
  return entry.span.entries.filter(({ key }) => valueAt(value, [key]) === undefined);
}

function applyEdit(page: Page, { tree, value: root }: Source, { at, value, insert }: Edit): string {
  const trail = trailTo(tree, at);
  if (insert) return insertBefore(page, tree, trail[at.length - 1].span, trail[at.length], value ?? null);
  if (same(valueAt(root, at), value)) return page.text;
  const rewrite = (depth: number): string => {
    const inner = withValueAt(trail[depth].span.value, at.slice(depth), value);
    const entry = trail[depth];
    const replaced = replace(page, trail[depth - 1]?.span, entry, inner ?? null);
    // A comment between a key and its value is still there if only the value was replaced.
    const spared = replaced.startsWith(page.text.slice(0, entry.span.start));
    const lost = spared ? commentsIn(page, entry.span) : commentsOf(page, entry);
    return withCommentsAbove(page, replaced, entry.start, lost);
  };
  const depth = trail.length - 1;
  const { span } = trail[depth];
  if (depth === at.length) {
    if (value !== undefined || depth === 0) return rewrite(depth);
    const parent = trail[depth - 1].span;
    if (parent.entries.length === 1) return rewrite(depth - 1);
    return remove(page, tree, parent, trail[depth]);
  }
  const last = span.entries.at(-1);
  const fits = Array.isArray(span.value) === (typeof at[depth] === 'number');
  if (!last || !fits || value === undefined) return rewrite(depth);
  const added = withValueAt(valueAt(span.value, [at[depth]]), at.slice(depth + 1), value);
  return append(page, span, last, at[depth], added ?? null);
}

function renameKey({ text, syntax }: Page, { tree }: Source, at: JsonPath, key: string): string {
  const entry = entriesToward(tree, at)[at.length - 1];
  return entry ? splice(text, entry.start, entry.keyEnd, printInline(key, syntax)) : text;
}

function cannotEdit(at: JsonPath): string {
  return `"${at.join('.')}" cannot be changed without breaking the text around it. Change it in the text.`;
}

/** Whether removing the entry at a path would leave a comment without its entry. */
export function holdsComments(text: string, at: JsonPath): boolean {
  const source = parseSource(text);
  const entry = source.ok && trailTo(source.tree, at)[at.length];
  return !!entry && allCommentsOf({ text, syntax: source.syntax }, entry).length > 0;
}

/** Applies edits in order to JSON or YAML. Comments, spacing and all that an edit does not touch stay as written. */
export function applyEdits(text: string, edits: readonly Edit[]): Result<string> {
  let current = text;
  let source = parseSource(text);
  if (!source.ok) return fail(source.reason);
  const waiting = edits.toReversed();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const page = { text: current, syntax: source.syntax };
    const steps = stepsFor(page, source, next);
    if (steps) {
      for (const step of steps.toReversed()) waiting.push(step);
      continue;
    }
    const rename = asRename(source.value, next, waiting.at(-1));
    const edit: Edit = rename && trailTo(source.tree, rename.at)[rename.at.length] ? rename : next;
    current = markComments(page, source.tree, leaving(source, edit));
    // Marks move the text, so the edit waits until it has been read again.
    if (current !== page.text) waiting.push(next);
    else if (edit.rename === undefined) current = applyEdit(page, source, edit);
    else current = renameKey(page, source, edit.at, edit.rename);
    if (current === page.text) continue;
    source = parseSource(current);
    if (!source.ok) return fail(cannotEdit(edit.at));
  }
  return ok(current);
}
