import { type JsonObject, valueAt } from '../../../contract/json.ts';
import { parseSource } from '../../../formats/source.ts';
import { aboutOf, propertiesOf, schemaAt, shapeOf } from '../schema.ts';

export interface Completion {
  readonly label: string;
  readonly insertText: string;
  readonly documentation?: string;
}

export function helpAt(schema: JsonObject | undefined, text: string, offset: number): string {
  const source = parseSource(text);
  return source.ok ? aboutOf(schemaAt(schema, source.value, source.pathAt(offset))) : '';
}

/** What may replace the half-typed word from `start` to `end`: a value after a colon or in a list, or else a key. */
export function completionsAt(schema: JsonObject | undefined, text: string, start: number, end: number): Completion[] {
  const withWord = (word: string): ReturnType<typeof parseSource> =>
    parseSource(text.slice(0, start) + word + text.slice(end));
  const asValue = withWord('x');
  if (asValue.ok) {
    const shape = shapeOf(schemaAt(schema, asValue.value, asValue.pathAt(start + 1)));
    if (shape.type === 'choice') return shape.choices.map((label) => ({ label, insertText: label }));
  }
  const asKey = withWord('x: ');
  if (!asKey.ok) return [];
  const parent = asKey.pathAt(start).slice(0, -1);
  return Object.entries(propertiesOf(schemaAt(schema, asKey.value, parent)))
    .filter(([key]) => valueAt(asKey.value, [...parent, key]) === undefined)
    .map(([label, inner]) => ({ label, insertText: `${label}: `, documentation: aboutOf(inner) }));
}
