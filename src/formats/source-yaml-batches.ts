// The parser's tokens and nodes take a hundred times the memory of their text. So the finished items of a long
// collection are taken from it in batches, and read while the rest is still being parsed.
import { type CST, Parser } from 'yaml';
import type { Entry } from './source-tree.ts';

type Collection = CST.BlockMap | CST.BlockSequence | CST.FlowCollection;

/** The parser may still change its last two items. */
const OPEN_ITEMS = 2;

/** An anchor, an alias or a tag, whose meaning lies in the whole document. */
const NEEDS_DOCUMENT = /^[&*!]/;

function offsetOf({ start, key, sep, value }: CST.CollectionItem): number | undefined {
  return (start[0] ?? key ?? sep?.[0] ?? value)?.offset;
}

/** An item is taken to start where the one before it ends, unless a token says where. */
function anchorInPlace(item: CST.CollectionItem, offset: number): void {
  if (item.start.length === 0) item.start.push({ type: 'space', offset, indent: 0, source: '' });
}

/** The tokens of a document that has these items of a collection, and nothing else. */
function documentOf(collection: Collection, items: CST.CollectionItem[], offset: number): CST.Token[] {
  const parser = new Parser();
  parser.offset = offset;
  parser.stack = [{ type: 'document', offset, start: [] }];
  if (collection.type !== 'flow-collection') {
    parser.stack.push({ ...collection, offset, items } as Collection);
    return [...parser.end()];
  }
  // The batch starts with a comma, so an item stands in for those before it. No text holds its name.
  const key = { type: 'scalar', offset: offset - 1, indent: collection.indent, source: '\0' } as const;
  parser.stack.push({ ...collection, items: [{ start: [], key, sep: [] }, ...items], end: [] });
  return [...parser.next(collection.start.source === '[' ? ']' : '}'), ...parser.end()];
}

export class Batches {
  /** For each long collection, the entries taken from it, and how many items at its start have to stay. */
  private readonly progress = new WeakMap<CST.Token, { entries: Entry[]; staying: number }>();
  private lastNeedingDocument = -1;

  constructor(
    private readonly size: number,
    private readonly read: (document: CST.Token[], depth: number) => readonly Entry[],
  ) {}

  /** To be called after the parser has had each lexeme. */
  take({ stack, offset: parsedTo }: Parser, lexeme: string): void {
    if (NEEDS_DOCUMENT.test(lexeme)) this.lastNeedingDocument = parsedTo - lexeme.length;
    // An item that is a scalar or a collection lies above its own collection.
    for (let level = Math.max(1, stack.length - 2); level < stack.length; level++) {
      const token = stack[level];
      if ('items' in token && token.items.length > this.size + OPEN_ITEMS) this.takeFrom(token, level - 1);
    }
  }

  /** All the entries of a collection, given those that stayed in it. */
  whole(token: CST.Token | undefined, stayed: Entry[]): Entry[] {
    const taken = token && this.progress.get(token)?.entries;
    if (!taken) return stayed;
    const entries = [...taken, ...stayed].sort((a, b) => a.start - b.start);
    return entries.map((entry, key) => (typeof entry.key === 'number' ? { ...entry, key } : entry));
  }

  private takeFrom(collection: Collection, depth: number): void {
    const items: CST.CollectionItem[] = collection.items;
    const progress = this.progress.get(collection) ?? { entries: [], staying: 1 };
    this.progress.set(collection, progress);
    const [from, to] = [progress.staying, progress.staying + this.size];
    if (items.length < to + OPEN_ITEMS) return;
    const [start, end] = [offsetOf(items[from]), offsetOf(items[to])];
    if (start === undefined || end === undefined || this.lastNeedingDocument >= start) {
      progress.staying++;
      return;
    }
    anchorInPlace(items[to], end);
    const entries = this.read(documentOf(collection, items.splice(from, this.size), start), depth);
    progress.entries.push(...entries.slice(collection.type === 'flow-collection' ? 1 : 0));
  }
}
