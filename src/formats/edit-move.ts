import type { JsonPath } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { applyEdits } from './edit.ts';
import { leadOf } from './edit-lines.ts';
import { parseSource } from './source.ts';
import type { Entry } from './source-tree.ts';

function entryAt(text: string, at: JsonPath): Entry | undefined {
  const source = parseSource(text);
  const root = source.ok ? ({ span: source.tree } as Entry) : undefined;
  return at.reduce((entry: Entry | undefined, step) => entry?.span.entries.find(({ key }) => key === step), root);
}

/** What follows an entry's key, with the comment that ends its last line if it is an indented block. */
function bodyEnd(text: string, { span }: Entry): number {
  const rest = span.style === 'block' && text[span.end - 1] !== '\n' ? /^[^\r\n]*/.exec(text.slice(span.end)) : null;
  return span.end + (rest?.[0].length ?? 0);
}

function indentOf(text: string, { start }: Entry): string {
  return /^[ \t]*/.exec(leadOf(text, start))?.[0] ?? '';
}

/** Moves a value to a path that is free, as it is written, comments included. */
export function moveEntry(text: string, from: JsonPath, to: JsonPath): Result<string> {
  const cannot = fail(`"${from.join('.')}" cannot be moved without breaking the text around it. Move it in the text.`);
  const source = entryAt(text, from);
  if (!source) return cannot;
  const body = text.slice(source.keyEnd, bodyEnd(text, source)).trimEnd();
  const emptied = `${text.slice(0, source.keyEnd)}: 0${text.slice(source.keyEnd + body.length)}`;
  const placed = applyEdits(emptied, [{ at: to, value: 0 }, { at: from }]);
  const target = placed.ok && entryAt(placed.value, to);
  if (!placed.ok || !target) return cannot;
  const indented = body.replaceAll(`\n${indentOf(text, source)}`, `\n${indentOf(placed.value, target)}`);
  const moved = placed.value.slice(0, target.keyEnd) + indented + placed.value.slice(target.span.end);
  return JSON.stringify(entryAt(moved, to)?.span.value) === JSON.stringify(source.span.value) ? ok(moved) : cannot;
}
