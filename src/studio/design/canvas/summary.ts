import { isObject, type Json } from '../../../contract/json.ts';
import { counted } from '../../../contract/words.ts';
import { labelOf, numberOrText, textOf } from '../inspector/values.ts';
import { isOwn, rowsOf, type Table } from '../mechanism/changes.ts';
import { MECHANISM_KIND, MECHANISM_TABLES } from '../mechanism/place.ts';
import type { Model } from '../model.ts';
import { propertiesOf, type Shape, shapeOf } from '../schema.ts';
import { type GraphNode, objectAt } from './graph.ts';

type World = Pick<Model, 'document' | 'schema' | 'kindDefaults' | 'hasSubstances'>;

export interface ParameterLine {
  readonly name: string;
  /** Empty where the value says what it is. */
  readonly label: string;
  readonly text: string;
}

function describe(value: Json, unit: string, separator: string): string {
  if (isObject(value) && typeof value.unit === 'string') return describe(value.value ?? null, value.unit, separator);
  const items = [value].flat();
  const suffixed = (text: string): string => `${text} ${unit}`.trim();
  const isPlain = (item: Json): boolean => typeof numberOrText(textOf(item)) === 'number';
  if (items.every(isPlain)) return suffixed(items.map(textOf).join(separator));
  return items.map((item) => (isPlain(item) ? suffixed(textOf(item)) : textOf(item))).join(separator);
}

function lineOf(name: string, shape: Shape, value: Json): ParameterLine {
  const unit = 'unit' in shape ? shape.unit : '';
  const selfEvident = shape.type === 'range' ? unit !== '' : shape.type === 'choices' || shape.type === 'text';
  const text = describe(value, unit, shape.type === 'range' ? '–' : ', ');
  return { name, label: selfEvident ? '' : labelOf(name, unit), text };
}

/** The parameters that are set, in a few words each: `280–420 K`. */
function parameterLines({ card, parameters }: GraphNode): ParameterLine[] {
  const schemas = propertiesOf(card?.parameters);
  return Object.entries(parameters).map(([name, value]) => lineOf(name, shapeOf(schemas[name]), value));
}

/** A range, a list and a quantity with its unit each count as one. */
function countValues(value: Json): number {
  if (!isObject(value) || 'unit' in value) return 1;
  return Object.values(value).reduce((sum: number, inner) => sum + countValues(inner), 0);
}

function lawsText(world: World, kind: string): string | undefined {
  const laws = objectAt(world.document, 'laws', kind);
  if (kind === MECHANISM_KIND) {
    if (!isOwn(world) && !MECHANISM_TABLES.some((table) => table in laws)) return 'default mechanism';
    const size = (table: Table): number => Object.keys(rowsOf(world, table)).length;
    const reactions = counted(size('reactions'), 'reaction').replace(' ', '\u00a0');
    return world.hasSubstances ? reactions : `${size('species')} species, ${reactions}`;
  }
  const count = countValues(laws);
  return count > 0 ? `${counted(count, 'law')} set` : undefined;
}

/** What a component holds beyond its defaults: its laws in a word, then its parameters. */
export function summaryLines(world: World, node: GraphNode): ParameterLine[] {
  const text = lawsText(world, node.kind);
  return [...(text ? [{ name: 'laws', label: '', text }] : []), ...parameterLines(node)];
}
