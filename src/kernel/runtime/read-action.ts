// The first half of preflight: is this an action of this task at all?

import type { ChoiceField, Field, NumberField } from '../../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import { VESSEL_FIELD } from '../compiler/plant-surface.ts';
import type { BoundOperation } from '../compiler/world.ts';
import type { Args } from '../model/operation.ts';
import type { Refusal } from '../model/words.ts';

export interface Call {
  /** The vessel that the action names or can only mean. Without one it looks at the vessel that is assayed. */
  readonly vessel?: string;
  readonly bound: BoundOperation;
  readonly args: Args;
}

type Sites = NonNullable<BoundOperation['sites']>;

function readNumber({ min, max, min_exclusive }: NumberField, value: Json): number | undefined {
  return typeof value === 'number' && value <= max && (min_exclusive ? value > min : value >= min) ? value : undefined;
}

/** A material may be typed loosely: "Catalyst B", "cat-b", "1" or "Ethanol · C2H6O". */
function materialKey({ synonyms = {} }: ChoiceField, text: string): string | number {
  const label = text
    .split('·')[0]
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
  if (/^\d+$/.test(label)) return Number(label);
  return Object.hasOwn(synonyms, label) ? synonyms[label] : label;
}

function readChoice(field: ChoiceField, value: Json): number | undefined {
  const key = typeof value === 'string' && field.synonyms ? materialKey(field, value) : value;
  return field.choices.find(({ index, label }) => key === index || key === label)?.index;
}

/** `undefined` if the field does not take this value. */
function readField(field: Field, value: Json): number | string | undefined {
  if (field.type === 'number') return readNumber(field, value);
  if (field.type === 'choice') return readChoice(field, value);
  return typeof value === 'string' && value.trim() !== '' && value.length <= field.max_length ? value : undefined;
}

/** Outer keys win over the payload's, and a canonical name over its alias. */
function givenFields({ operation: { aliases = {} } }: BoundOperation, action: JsonObject): Map<string, Json> {
  const given = new Map<string, Json>(isObject(action.payload) ? Object.entries(action.payload) : null);
  for (const key of Object.keys(action)) given.set(key, action[key]);
  given.delete('operation');
  given.delete('payload');
  for (const alias in aliases) {
    const name = aliases[alias];
    const value = given.get(alias);
    if (value !== undefined && !given.has(name)) given.set(name, value);
    given.delete(alias);
  }
  return given;
}

export function findOperation(operations: readonly BoundOperation[], action: Json): BoundOperation | undefined {
  const named = isObject(action) ? action.operation : undefined;
  if (named === undefined) return undefined;
  return operations.find(({ operation }) => operation.name === named || operation.index === named);
}

export function readAction(operations: readonly BoundOperation[], action: Json): Call | Refusal {
  if (!isObject(action) || action.operation === undefined) return { code: 'not_an_action', given: action };
  const bound = findOperation(operations, action);
  if (!bound) {
    const known = operations.map(({ operation }) => operation.name);
    return { code: 'unknown_operation', given: action.operation, known };
  }
  if (action.payload !== undefined && !isObject(action.payload)) return { code: 'payload_not_an_object' };
  const given = givenFields(bound, action);
  return bound.sites ? readInPlant(bound, bound.sites, given) : readFields(bound, given);
}

/** Where a choice, such as an instrument, is on offer in just one vessel, that one is meant. */
function takesChoices({ fields }: BoundOperation, given: ReadonlyMap<string, Json>): boolean {
  return [...given].every(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return field?.type !== 'choice' || readChoice(field, value) !== undefined;
  });
}

function readInPlant(whole: BoundOperation, sites: Sites, given: Map<string, Json>): Call | Refusal {
  const { name: operation, scope } = whole.operation;
  const named = given.get(VESSEL_FIELD);
  given.delete(VESSEL_FIELD);
  const site = sites.find(({ index, label }) => named === index || named === label);
  if (named !== undefined && !site) {
    const choices = sites.map(({ index, label }) => ({ index, label }));
    return { code: 'out_of_bounds', name: VESSEL_FIELD, field: { type: 'choice', choices }, given: named };
  }
  const { [VESSEL_FIELD]: _, ...fields } = whole.fields;
  const anywhere = readFields({ ...whole, fields }, given, Object.keys(whole.fields));
  if (scope && !(scope === 'any' && site)) return 'code' in anywhere ? anywhere : { ...anywhere, bound: whole };
  const meant = site ? [site] : sites.filter(({ bound }) => sites.length === 1 || takesChoices(bound, given));
  if (meant.length !== 1)
    return 'code' in anywhere ? anywhere : { code: 'missing_field', operation, name: VESSEL_FIELD };
  const [{ bound, label }] = meant;
  const call = readFields(bound, given, Object.keys(whole.fields));
  return 'code' in call
    ? call
    : { bound, vessel: label, args: scope ? { ...call.args, [VESSEL_FIELD]: label } : call.args };
}

/** `known` are the fields that the card gives the operation. */
function readFields(
  bound: BoundOperation,
  given: ReadonlyMap<string, Json>,
  known = Object.keys(bound.fields),
): Call | Refusal {
  const operation = bound.operation.name;
  for (const key of given.keys())
    if (!known.includes(key)) return { code: 'unknown_field', operation, given: key, known };
  const args: Record<string, number | string> = {};
  for (const name in bound.fields) {
    const field = bound.fields[name];
    const value = given.get(name);
    if (value === undefined && 'optional' in field && field.optional) continue;
    if (value === undefined) return { code: 'missing_field', operation, name };
    const read = readField(field, value);
    if (read === undefined) return { code: 'out_of_bounds', name, field, given: value };
    args[name] = read;
  }
  return { bound, args };
}
