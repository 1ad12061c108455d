import { Document, isScalar, stringify, visit } from 'yaml';
import { isObject, type Json } from '../contract/json.ts';
import type { Syntax } from './source.ts';

const LINE_WIDTH = 80;
const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false, aliasDuplicateObjects: false } as const;

function members(value: Json, print: (inner: Json) => string): string[] {
  if (!isObject(value)) return (value as readonly Json[]).map(print);
  return Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${print(inner)}`);
}

function oneLineJson(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = members(value, oneLineJson).join(', ');
  if (!isObject(value)) return `[${inner}]`;
  return inner ? `{ ${inner} }` : '{}';
}

export function printInline(value: Json, syntax: Syntax): string {
  if (syntax === 'json') return oneLineJson(value);
  // Inside a list, text is quoted as it must be wherever it lands.
  const yaml = stringify([value], { ...YAML_STYLE, collectionStyle: 'flow' }).trimEnd();
  return yaml.includes('\n') ? oneLineJson(value) : yaml.slice(1, -1);
}

/** JSON as people lay it out: what fits on a line stays on one. A list of objects has a line for each. */
export function printJson(value: Json, step = '  '): string {
  const line = oneLineJson(value);
  if (typeof value !== 'object' || value === null) return line;
  if (line.length <= LINE_WIDTH && !(Array.isArray(value) && value.some(isObject))) return line;
  const body = members(value, (inner) => printJson(inner, step)).join(',\n');
  return `${line[0]}\n${step}${indented(body, step)}\n${line.at(-1)}`;
}

export function printYamlBlock(value: Json): string {
  const document = new Document(value, YAML_STYLE);
  visit(document, {
    Seq(key, list): void {
      list.flow = key !== null && list.items.every(isScalar);
    },
    Scalar(_, scalar): void {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ ...YAML_STYLE, doubleQuotedAsJSON: true }).replace(/\n$/, '');
}

/** Indents every line but the first. */
export function indented(text: string, indent: string): string {
  return text.replaceAll('\n', `\n${indent}`);
}
