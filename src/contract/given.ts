// What an action says, read beside the task card and not judged.
import type { OperationCard } from './action.ts';
import { isObject, type Json, type JsonObject, valueAt } from './json.ts';
import type { TaskCard } from './task.ts';

export function operationNamed({ operations }: TaskCard, action: Json | undefined): OperationCard | undefined {
  const named = valueAt(action, ['operation']);
  return operations.find(({ name, index }) => name === named || (index !== null && index === named));
}

/** Outer keys win over the payload's. */
export function fieldsGiven(action: Json | undefined): JsonObject {
  if (!isObject(action)) return {};
  const { operation: _, payload, ...outer } = action;
  return { ...(isObject(payload) ? payload : {}), ...outer };
}
