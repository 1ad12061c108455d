// The three ways to give a reaction's rate, and the edits that go from one to another.
import { parseExpression } from '../../../contract/expression.ts';
import type { Json, JsonObject } from '../../../contract/json.ts';
import { type Fit, readQuantity } from '../../../formats/quantity.ts';
import { GAS_CONSTANT_J_MOL_K, readEquation } from '../../../formats/typed-chemistry.ts';
import { objectAt } from '../canvas/graph.ts';
import { textOf } from '../inspector/values.ts';

export const WAYS = { k: 'k at a temperature', A: 'A and Ea', rate: 'A formula' };
export type Way = keyof typeof WAYS;

/** All that says how fast a step is, when no formula does. */
export const BESIDE_CONSTANT = ['b', 'Ea_J_mol', 'orders', 'rate_law', 'reverse', 'reverse_orders'];
export const KEYS_OF_WAYS = ['A', 'k', 'T_ref_K', 'rate', 'constants'];

export const ROOM_K = 298.15;

export function wayOf(step: JsonObject): Way {
  if ('rate' in step) return 'rate';
  return 'A' in step && !('k' in step) ? 'A' : 'k';
}

/** The names in a formula that need a value, then any other constants that are written. */
export function constantsOf(step: JsonObject): string[] {
  const formula = parseExpression(textOf(step.rate));
  const named = formula.ok ? formula.value.names.filter(({ type, text }) => type === 'name' && text !== 'T') : [];
  return [...new Set([...named.map(({ text }) => text), ...Object.keys(objectAt(step, 'constants'))])];
}

function numberIn(written: Json | undefined, { unit, rate }: Fit, omitted: number): number {
  const read = readQuantity(textOf(written), unit, rate);
  return read.ok ? read.value.value : omitted;
}

function massAction(step: JsonObject, ids: readonly string[]): string {
  const orders = step.orders
    ? Object.entries(objectAt(step, 'orders'))
    : [...(readEquation(textOf(step.equation), ids)?.reactants ?? [])];
  return ['k', ...orders.map(([id, order]) => (order === 1 ? `[${id}]` : `[${id}]^${textOf(order)}`))].join('*');
}

/**
 * The step with its rate given another way. From k to A and back it is the same law, and a formula starts as mass action
 * at the reference temperature. `fit` is that of the constant as it is now.
 */
export function givenBy(way: Way, step: JsonObject, fit: Fit | undefined, ids: readonly string[]): JsonObject {
  const T_K = numberIn(step.T_ref_K, { unit: 'K' }, ROOM_K);
  const Ea_J_mol = numberIn(step.Ea_J_mol, { unit: 'J/mol' }, 0);
  const k_A = T_K ** numberIn(step.b, { unit: '' }, 0) * Math.exp(-Ea_J_mol / (GAS_CONSTANT_J_MOL_K * T_K));
  const now = wayOf(step);
  const written = now === 'rate' ? objectAt(step, 'constants').k : step[now];
  const k = numberIn(written, fit ?? { unit: '' }, 0.001) * (now === 'A' ? k_A : 1);
  const rounded = (value: number): number => Number(value.toPrecision(10));
  const dropped = way === 'rate' ? [...KEYS_OF_WAYS, ...BESIDE_CONSTANT] : KEYS_OF_WAYS;
  const rest = Object.fromEntries(Object.entries(step).filter(([key]) => !dropped.includes(key)));
  if (way === 'rate') return { ...rest, rate: massAction(step, ids), constants: { k: rounded(k) } };
  return way === 'A' ? { ...rest, A: rounded(k / k_A) } : { ...rest, k: rounded(k), T_ref_K: '25 °C' };
}
