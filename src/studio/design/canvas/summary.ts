import { isObject, type Json } from '../../../contract/json.ts';
import { labelOf, numberOrText, textOf } from '../inspector/values.ts';
import { propertiesOf, type Shape, shapeOf } from '../schema.ts';
import type { GraphNode } from './graph.ts';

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
export function parameterLines({ card, parameters }: GraphNode): ParameterLine[] {
  const schemas = propertiesOf(card?.parameters);
  return Object.entries(parameters).map(([name, value]) => lineOf(name, shapeOf(schemas[name]), value));
}
