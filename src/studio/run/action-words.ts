import type { NumberField } from '../../contract/action.ts';
import { fieldsGiven, operationNamed } from '../../contract/given.ts';
import { isObject, type Json } from '../../contract/json.ts';
import { portionOf } from '../../contract/portion.ts';
import type { ChannelCard, TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import { labelOf } from './shelf-words.ts';

const LONGEST = 120;

export function unitOf({ unit }: NumberField): string {
  return unit === 'dimensionless' ? '' : unit;
}

/** A field's name without the unit that ends it, since that stands beside the value. */
export function fieldLabel(name: string, unit: string): string {
  const suffix = `_${unit.replaceAll('/', '_')}`;
  return inWords(name.endsWith(suffix) ? name.slice(0, -suffix.length) : name);
}

/** The same for a channel. A concentration is named by its substance, as that is written. */
export function channelLabel({ name, unit }: Pick<ChannelCard, 'name' | 'unit'>): string {
  if (unit === 'mol/L') return name.replace(/_mol_L$/, '');
  return unit ? fieldLabel(name, unit) : inWords(name);
}

export function boundsOf({ min, max, min_exclusive }: NumberField): string {
  return min_exclusive ? `above ${min}, to ${max}` : `${min} to ${max}`;
}

function shown(value: Json): string {
  return (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, LONGEST);
}

export function vesselFirst<T>(fields: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(fields).sort(([a], [b]) => Number(b === 'vessel') - Number(a === 'vessel'));
}

/**
 * An action as its operation and its values. With the task's card, numbers get units and choices their labels. At a
 * bench with its own shelf, volumes are in mL as on its glassware.
 */
export function describeAction(action: Json, card?: TaskCard): { readonly name: string; readonly values: string } {
  if (!isObject(action) || action.operation === undefined) return { name: 'Not an action', values: shown(action) };
  const operation = card && operationNamed(card, action);
  const values = vesselFirst(fieldsGiven(action)).map(([key, value]) => {
    const field = operation && Object.hasOwn(operation.fields, key) ? operation.fields[key] : undefined;
    if (!field) return `${key} ${shown(value)}`;
    if (card?.shelf && field.type === 'number' && field.unit === 'L' && typeof value === 'number' && value < 1)
      return `${Number((1000 * value).toPrecision(12))} mL`;
    if (field.type === 'number')
      return unitOf(field) ? `${shown(value)} ${field.unit}` : `${key.replaceAll('_', ' ')} ${shown(value)}`;
    return (field.type === 'choice' && field.choices.find(({ index }) => index === value)?.label) || shown(value);
  });
  const portion = card && portionOf(card, action);
  const label = portion && labelOf(card, portion.bottle);
  if (label) values.push(label);
  return {
    name: operation ? inWords(operation.name) : shown(action.operation),
    values: values.join(' · ').slice(0, LONGEST),
  };
}
