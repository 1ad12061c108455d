// Models and their clients often send a number as a string. This door alone converts it, before it is recorded.
import type { Field, OperationCard } from '../../contract/action.ts';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Any other value stays as it was sent, to be rejected in its own words. */
export function asNumber(value: Json): Json {
  return typeof value === 'string' && DECIMAL.test(value.trim()) && Number.isFinite(Number(value))
    ? Number(value)
    : value;
}

/** A choice may be given by its index, but a label that looks like a number is a label. */
function takesNumber(field: Field | undefined, value: Json): boolean {
  return field?.type === 'choice' ? field.choices.every(({ label }) => label !== value) : field?.type === 'number';
}

function converted({ fields, aliases }: OperationCard, given: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => {
      const field = fields[Object.hasOwn(aliases, key) ? aliases[key] : key];
      return [key, takesNumber(field, value) ? asNumber(value) : value];
    }),
  );
}

export function withNumbers(operations: readonly OperationCard[], action: Json): Json {
  if (!isObject(action)) return action;
  const operation = asNumber(action.operation);
  const card = operations.find(({ name, index }) => name === operation || index === operation);
  if (!card) return action;
  const payload = isObject(action.payload) && { payload: converted(card, action.payload) };
  return { ...converted(card, action), ...payload, operation };
}

/** The arguments of a tool that is no operation. */
export function paramsWithNumbers(operations: readonly OperationCard[], given: JsonObject): JsonObject {
  const { seed, action, actions } = given;
  return {
    ...given,
    ...(seed !== undefined && { seed: asNumber(seed) }),
    ...(action !== undefined && { action: withNumbers(operations, action) }),
    ...(Array.isArray(actions) && { actions: actions.map((one) => withNumbers(operations, one)) }),
  };
}
