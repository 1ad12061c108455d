import type { YAMLError, YAMLMap, YAMLSeq } from 'yaml';
import { Composer, type CST, type Document, isAlias, isMap, isScalar, Lexer, type ParsedNode, Parser } from 'yaml';
import { isObject, type Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Entry, leaf, objectOf, SourceFault, type Span, tooDeep } from './source-tree.ts';
import { Batches } from './source-yaml-batches.ts';

const BATCH_ITEMS = 64;
const MERGE_KEY = '<<';
const NO_KEY = 'this line is not of the form "key: value". Check its colon, the space after it and the indentation.';

const CAUSES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs.',
  MULTILINE_IMPLICIT_KEY: NO_KEY,
  TAG_RESOLVE_FAILED: 'this tag is not supported. Write a plain value.',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation here, and put text that holds ": " in quotes.',
};

/** A special space looks like a plain one, so it is named where the lines at fault hold one that matters. */
function causeOf({ code, message, pos }: YAMLError, text: string): string {
  const lineEnd = text.indexOf('\n', pos[1]);
  const lines = text.slice(text.lastIndexOf('\n', pos[0]) + 1, lineEnd < 0 ? undefined : lineEnd);
  if (/(?:^ *-?|:)(?! )\p{Zs}/mu.test(lines)) return 'YAML takes a plain space here, not a non-breaking one.';
  return message.startsWith('Implicit map keys') ? NO_KEY : (CAUSES[code] ?? `${message}.`);
}

/** The parser is fed by hand so that deep nesting is refused before anything recurses into it. */
function* tokensOf(text: string, batches: Batches): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(parser.offset - 1);
    batches.take(parser, lexeme);
  }
  yield* parser.end();
}

interface Reading {
  readonly text: string;
  readonly document: Document.Parsed;
  readonly batches: Batches;
  /** Aliases followed so far, those inside other aliases too. */
  aliases: number;
}

function listEntries(reading: Reading, node: YAMLSeq.Parsed, depth: number): Entry[] {
  const tokens = node.srcToken?.type === 'block-seq' ? node.srcToken.items.flatMap((item) => item.start) : [];
  const dashes = tokens.filter((token) => token.type === 'seq-item-ind');
  return node.items.map((item, key) => {
    const span = spanOf(reading, item, depth);
    return { key, start: dashes[key]?.offset ?? span.start, keyEnd: span.end, span };
  });
}

function mapEntries(reading: Reading, node: YAMLMap.Parsed, depth: number): Entry[] {
  return node.items.map(({ key, value }) => {
    const [start, keyEnd] = key.range;
    if (!isScalar(key)) throw new SourceFault('a key must be plain text.', start, keyEnd);
    if (!value && node.flow && /^\d,\d/.test(reading.text.slice(start - 2, start + 1))) {
      throw new SourceFault('a number cannot hold a comma. Use a decimal point.', start, keyEnd);
    }
    return { key: key.source, start, keyEnd, span: value ? spanOf(reading, value, depth) : leaf(null, keyEnd, keyEnd) };
  });
}

function merged(entries: readonly Entry[]): Json {
  const { [MERGE_KEY]: bases, ...own } = objectOf(entries);
  if (bases === undefined) return own;
  const list = [bases].flat();
  return list.every(isObject) ? Object.assign({}, ...list.reverse(), own) : objectOf(entries);
}

function spanOf(reading: Reading, node: ParsedNode, depth: number): Span {
  const [start, end] = node.range;
  if (isAlias(node)) {
    if (++reading.aliases > LIMITS.yamlAliases) {
      throw new SourceFault(`the aliases expand more than the limit of ${LIMITS.yamlAliases} times.`, start, end);
    }
    const target = node.resolve(reading.document) as ParsedNode | undefined;
    if (!target) throw new SourceFault(`no anchor &${node.source} stands before this alias.`, start, end);
    return leaf(spanOf(reading, target, depth).value, start, end);
  }
  if (isScalar(node)) return leaf(node.value as Json, start, start + reading.text.slice(start, end).trimEnd().length);
  if (depth >= LIMITS.nesting) throw tooDeep(start);
  const stayed = isMap(node) ? mapEntries(reading, node, depth + 1) : listEntries(reading, node, depth + 1);
  const entries = reading.batches.whole(node.srcToken, stayed);
  const value = isMap(node) ? merged(entries) : entries.map((entry) => entry.span.value);
  if (node.flow) return { start, end, value, style: 'flow', entries };
  return { start, end: entries.at(-1)?.span.end ?? end, value, style: 'block', entries };
}

function documentsOf(text: string, tokens: Iterable<CST.Token>): Document.Parsed[] {
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true });
  const documents = [...composer.compose(tokens, true, text.length)];
  for (const { errors, warnings } of documents) {
    const fault = errors[0] ?? warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
    if (fault) throw new SourceFault(causeOf(fault, text), ...fault.pos);
  }
  return documents;
}

/** Reads YAML by the 1.2 core schema, in which `NO` is text and `1e-5` a number. */
export function readYamlTree(text: string, batchItems = BATCH_ITEMS): Span | undefined {
  const batches: Batches = new Batches(batchItems, (tokens, depth) => {
    const [document] = documentsOf(text, tokens);
    return document.contents ? spanOf({ text, document, batches, aliases: 0 }, document.contents, depth).entries : [];
  });
  const documents = documentsOf(text, tokensOf(text, batches));
  const [document, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw new SourceFault('a second YAML document starts here. Keep one.', second.range[0], second.range[0]);
  return document?.contents ? spanOf({ text, document, batches, aliases: 0 }, document.contents, 0) : undefined;
}
