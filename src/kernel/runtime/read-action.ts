// The first half of preflight: is this an action of this task at all?
import type { ChoiceField, Field, NumberField } from '../../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { BoundOperation } from '../compiler/world.ts';
import { suggestion } from '../model/near-miss.ts';
import type { Args } from '../model/operation.ts';

export interface Call {
  readonly bound: BoundOperation;
  readonly args: Args;
}

export interface Refusal {
  readonly check: string;
  readonly reason: string;
}

function shown(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function readNumber(field: NumberField, value: Json): Result<number> {
  const { min, max, min_exclusive } = field;
  if (typeof value === 'number' && value <= max && (min_exclusive ? value > min : value >= min)) return ok(value);
  const unit = field.unit === 'dimensionless' ? '' : field.unit;
  const span = `${min_exclusive ? `above ${min} and at most` : `from ${min} to`} ${max} ${unit}`.trim();
  return fail(`must be ${typeof value === 'number' ? '' : 'a plain number '}${span}, not ${shown(value)}`);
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

function readChoice(field: ChoiceField, value: Json): Result<number> {
  const key = typeof value === 'string' && field.synonyms ? materialKey(field, value) : value;
  const choice = field.choices.find(({ index, label }) => key === index || key === label);
  if (choice) return ok(choice.index);
  return fail(`must be one of ${field.choices.map(({ label }) => label).join(', ')}, not ${shown(value)}`);
}

function readField(field: Field, value: Json): Result<number | string> {
  if (field.type === 'number') return readNumber(field, value);
  if (field.type === 'choice') return readChoice(field, value);
  const fits = typeof value === 'string' && value.trim() !== '' && value.length <= field.max_length;
  return fits ? ok(value) : fail(`must be text of 1 to ${field.max_length} characters`);
}

/** Outer keys win over the payload's, and a canonical name over its alias. */
function givenFields({ operation: { aliases = {} } }: BoundOperation, action: JsonObject): Map<string, Json> {
  const given = new Map([...Object.entries(isObject(action.payload) ? action.payload : {}), ...Object.entries(action)]);
  given.delete('operation');
  given.delete('payload');
  for (const [alias, name] of Object.entries(aliases)) {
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
  if (!isObject(action) || action.operation === undefined) {
    return { check: 'shape', reason: `An action is an object with an "operation", not ${shown(action)}.` };
  }
  const bound = findOperation(operations, action);
  if (!bound) {
    const hint = suggestion(
      shown(action.operation).replaceAll('"', ''),
      operations.map(({ operation }) => operation.name),
    );
    return { check: 'operation', reason: `This task has no operation ${shown(action.operation)}. ${hint}` };
  }
  if (action.payload !== undefined && !isObject(action.payload)) {
    return { check: 'shape', reason: 'A payload is an object of fields.' };
  }
  const given = givenFields(bound, action);
  const names = Object.keys(bound.fields);
  for (const key of given.keys()) {
    if (names.includes(key)) continue;
    return { check: 'fields', reason: `${bound.operation.name} has no field ${shown(key)}. ${suggestion(key, names)}` };
  }
  const args: Record<string, number | string> = {};
  for (const name of names) {
    const value = given.get(name);
    if (value === undefined) return { check: 'fields', reason: `${bound.operation.name} needs the field ${name}.` };
    const read = readField(bound.fields[name], value);
    if (!read.ok) return { check: 'bounds', reason: `${name} ${read.reason}.` };
    args[name] = read.value;
  }
  return { bound, args };
}
