// What is typed in the action form, and the action that it stands for.
import type { Field, OperationCard } from '../../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import { callOf } from '../../contract/plant-call.ts';
import type { TaskCard } from '../../contract/task.ts';
import { readQuantity } from '../../formats/quantity.ts';

/** The choice of operation that takes any JSON as the action. */
export const RAW = '{}';

export interface Draft {
  readonly operation: string;
  /** Keyed as `heat.duration_s`, so that each operation keeps its own values. */
  readonly texts: Readonly<Record<string, string>>;
}

export const EMPTY_DRAFT: Draft = { operation: '', texts: {} };

/** Undefined for raw JSON. A draft from another world falls back on the first step of the task's outline. */
export function operationOf(card: TaskCard, { operation }: Draft): OperationCard | undefined {
  if (operation === RAW) return undefined;
  const named = (wanted: string): OperationCard | undefined => card.operations.find(({ name }) => name === wanted);
  return named(operation) ?? named(card.task.outline[0]?.operation) ?? card.operations[0];
}

export function isOptional(field: Field): boolean {
  // A lone choice is named even where it need not be.
  return field.type !== 'text' && field.optional === true && (field.type === 'number' || field.choices.length > 1);
}

export function textOf({ texts }: Draft, operation: string, name: string, field: Field): string {
  const typed: string | undefined = texts[`${operation}.${name}`];
  if (field.type === 'choice')
    return (
      field.choices.find(({ label }) => label === typed)?.label ?? (isOptional(field) ? '' : field.choices[0].label)
    );
  return typed ?? (field.type === 'number' && !field.optional ? String(field.typical) : '');
}

export function withText(draft: Draft, key: string, text: string): Draft {
  return { ...draft, texts: { ...draft.texts, [key]: text } };
}

/** A quantity may be typed in any unit. Text that is none is submitted as it stands, for preflight to judge. */
function fieldValue(field: Field, text: string): Json {
  const typed = field.type === 'number' ? readQuantity(text, field.unit) : undefined;
  return typed?.ok ? typed.value.value : text;
}

function parsed(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function actionOf(card: TaskCard, draft: Draft): Json {
  const operation = operationOf(card, draft);
  if (!operation) return parsed(draft.texts[RAW] ?? '');
  const fields = Object.entries(operation.fields).flatMap(([name, field]) => {
    const text = textOf(draft, operation.name, name, field);
    return isOptional(field) && text.trim() === '' ? [] : [[name, fieldValue(field, text)]];
  });
  return { operation: operation.name, ...Object.fromEntries(fields) };
}

function textFor(field: Field, value: Json | undefined): string | undefined {
  if (value === undefined && field.type !== 'text' && field.optional) return '';
  if (field.type === 'choice')
    return field.choices.find(({ index, label }) => value === index || value === label)?.label;
  return value !== undefined && fieldValue(field, String(value)) === value ? String(value) : undefined;
}

/** The form filled in with `action`. One that its fields cannot say, such as junk, is shown as JSON. */
export function draftOf(card: TaskCard, action: Json, earlier: Draft = EMPTY_DRAFT): Draft {
  const raw = { ...withText(earlier, RAW, JSON.stringify(action)), operation: RAW };
  if (!isObject(action)) return raw;
  const operation = card.operations.find(({ name }) => name === action.operation);
  const fields = Object.entries(operation?.fields ?? {});
  const given = fields.filter(([name]) => action[name] !== undefined);
  if (!operation || Object.keys(action).length !== given.length + 1) return raw;
  // A measurement need not name the vessel that has its instrument, but the form does.
  const implied = card.plant && action.instrument !== undefined ? callOf(card, card.plant, action)?.vessel : undefined;
  const values: JsonObject = implied ? { vessel: implied, ...action } : action;
  let draft = { ...earlier, operation: operation.name };
  for (const [name, field] of fields) {
    const text = textFor(field, values[name]);
    if (text === undefined) return raw;
    draft = withText(draft, `${operation.name}.${name}`, text);
  }
  return draft;
}
