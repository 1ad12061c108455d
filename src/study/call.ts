// What an action names, as preflight reads it. That takes only what an agent is told.
import type { Json } from '../contract/json.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { readAction } from '../kernel/runtime/read-action.ts';

interface Call {
  readonly operation: string;
  /** By canonical name, with each choice as its label. */
  readonly fields: ReadonlyMap<string, Json>;
  /** Null for an operation of a line or of the whole plant. */
  readonly vessel: string | null;
}

/** Undefined for an action that is not well formed. */
export function callOf({ operations }: Pick<CompiledWorld, 'operations'>, action: Json | undefined): Call | undefined {
  const call = readAction(operations, action ?? null);
  if ('code' in call) return undefined;
  const { bound, args, vessel = null } = call;
  const fields = Object.entries(bound.fields).flatMap(([name, field]): [string, Json][] => {
    const value = field.type === 'choice' ? field.choices.find(({ index }) => index === args[name])?.label : args[name];
    return value === undefined ? [] : [[name, value]];
  });
  return { operation: bound.operation.name, fields: new Map(fields), vessel };
}

/** The line and the flow in mL/min, if the call sets a pump. */
export function pumpSetBy({ operation, fields }: Call): [line: string, flow_mL_min: number] | undefined {
  return operation === 'set_pump' ? [String(fields.get('line')), Number(fields.get('flow_rate_mL_min'))] : undefined;
}
