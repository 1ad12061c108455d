// What is typed in the action form, and the action that it stands for.
import type { Field, OperationCard } from '../../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import { readQuantity } from '../../formats/quantity.ts';
import type { FormCard, FormOperation } from '../../worker/bench-card.ts';

/** The choice of operation that takes any JSON as the action. */
export const RAW = '{}';

export interface Draft {
  readonly operation: string;
  /** Keyed as `heat.duration_s`, so that each operation keeps its own values. */
  readonly texts: Readonly<Record<string, string>>;
}

export const EMPTY_DRAFT: Draft = { operation: '', texts: {} };

function inVessel(operation: FormOperation, vessel: string): OperationCard {
  return { ...operation, fields: { ...operation.fields, ...operation.fieldsIn?.get(vessel) } };
}

/**
 * As the chosen vessel has it, or undefined for raw JSON. A draft from another world falls back on the first step of
 * the task's outline.
 */
export function operationOf(card: FormCard, draft: Draft): OperationCard | undefined {
  if (draft.operation === RAW) return undefined;
  const named = (wanted: string): FormOperation | undefined => card.operations.find(({ name }) => name === wanted);
  const operation = named(draft.operation) ?? named(card.task.outline[0]?.operation) ?? card.operations[0];
  return operation?.fieldsIn
    ? inVessel(operation, textOf(draft, operation.name, 'vessel', operation.fields.vessel))
    : operation;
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

export function actionOf(card: FormCard, draft: Draft): Json {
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

function filledWith({ name: operation, fields }: OperationCard, values: JsonObject, earlier: Draft): Draft | undefined {
  let draft = { ...earlier, operation };
  for (const [name, field] of Object.entries(fields)) {
    const text = textFor(field, values[name]);
    if (text === undefined) return undefined;
    draft = withText(draft, `${operation}.${name}`, text);
  }
  return draft;
}

/** The form filled in with `action`. One that its fields cannot say, such as junk, is shown as JSON. */
export function draftOf(card: FormCard, action: Json, earlier: Draft = EMPTY_DRAFT): Draft {
  const raw = { ...withText(earlier, RAW, JSON.stringify(action)), operation: RAW };
  if (!isObject(action)) return raw;
  const operation = card.operations.find(({ name }) => name === action.operation);
  const given = Object.keys(operation?.fields ?? {}).filter((name) => action[name] !== undefined);
  if (!operation || Object.keys(action).length !== given.length + 1) return raw;
  if (!operation.fieldsIn) return filledWith(operation, action, earlier) ?? raw;
  // A measurement need not name the only vessel that has its instrument, but the form does.
  const named = textFor(operation.fields.vessel, action.vessel);
  const vessels = action.vessel === undefined && named === undefined ? [...operation.fieldsIn.keys()] : [named ?? ''];
  const drafts = vessels.flatMap(
    (vessel) =>
      filledWith(inVessel(operation, vessel), named === undefined ? { vessel, ...action } : action, earlier) ?? [],
  );
  return drafts.length === 1 ? drafts[0] : raw;
}
