import { isObject, type Json, valueAt } from '../../../contract/json.ts';
import { propertiesOf, shapeOf } from '../schema.ts';
import type { GraphNode } from './graph.ts';

function describe(value: Json, unit: string, range: boolean): string {
  if (isObject(value) && typeof value.unit === 'string') return describe(value.value ?? null, value.unit, range);
  const items = [value].flat();
  const text = items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))).join(range ? '–' : ', ');
  return typeof items.at(-1) === 'number' ? `${text} ${unit}`.trim() : text;
}

/** A node's parameters as a few words each: `280–420 K`. */
export function parameterLines({ card, parameters }: GraphNode): { name: string; text: string }[] {
  const schemas = propertiesOf(card?.parameters);
  return Object.keys(parameters).map((name) => {
    const shape = shapeOf(schemas[name]);
    const unit = 'unit' in shape ? shape.unit : '';
    const text = describe(valueAt(parameters, [name]) ?? null, unit, shape.type === 'range');
    const selfEvident = unit !== '' || shape.type === 'choices' || shape.type === 'text';
    return { name, text: selfEvident ? text : `${name.replaceAll('_', ' ')} ${text}` };
  });
}
