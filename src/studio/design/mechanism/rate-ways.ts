// The three ways to give a reaction's rate, and the edits that go from one to another.
import { parseExpression } from '../../../contract/expression.ts';
import { type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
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

/** The forward orders in force. They are the coefficients until any is written, and then a reactant with none has 0. */
export function ordersOf(step: JsonObject, ids: readonly string[]): JsonObject {
  const reactants = [...(readEquation(textOf(step.equation), ids)?.reactants ?? [])];
  const unwritten = reactants.map(([id, coefficient]) => [id, step.orders ? 0 : coefficient]);
  return { ...Object.fromEntries(unwritten), ...objectAt(step, 'orders') };
}

interface Arrhenius {
  /** At `ROOM_K`. */
  readonly k: number;
  readonly b: number;
  readonly Ea_J_mol: number;
}

/** k/A = T^b·exp(−Ea/RT) */
function shareOfA({ b, Ea_J_mol }: Omit<Arrhenius, 'k'>, T_K: number): number {
  return T_K ** b * Math.exp(-Ea_J_mol / (GAS_CONSTANT_J_MOL_K * T_K));
}

/** Of a formula, it is the constants named k and Ea. */
function arrheniusOf(step: JsonObject, fit: Fit | undefined): Arrhenius {
  const way = wayOf(step);
  const { k: written, Ea } = way === 'rate' ? objectAt(step, 'constants') : { k: step[way], Ea: step.Ea_J_mol };
  const law = { b: numberIn(step.b, { unit: '' }, 0), Ea_J_mol: numberIn(Ea, { unit: 'J/mol' }, 0) };
  const given = way === 'A' ? 1 : shareOfA(law, numberIn(step.T_ref_K, { unit: 'K' }, ROOM_K));
  return { ...law, k: (numberIn(written, fit ?? { unit: '' }, 0.001) * shareOfA(law, ROOM_K)) / given };
}

function massAction(step: JsonObject, { b, Ea_J_mol }: Arrhenius, ids: readonly string[]): string {
  const orders = Object.entries(ordersOf(step, ids)).filter(([, order]) => order !== 0);
  return [
    'k',
    ...(b === 0 ? [] : [`(T/${ROOM_K})^(${b})`]),
    ...(Ea_J_mol === 0 ? [] : [`exp(Ea/${GAS_CONSTANT_J_MOL_K.toPrecision(10)}*(1/${ROOM_K} - 1/T))`]),
    ...orders.map(([id, order]) => (order === 1 ? `[${id}]` : `[${id}]^${textOf(order)}`)),
  ].join('*');
}

/** What a step has that its first formula does not say. */
export function lostInFormula(step: JsonObject): string[] {
  const hasForm = (valueAt(step, ['rate_law', 'form']) ?? 'mass_action') !== 'mass_action';
  return [...('reverse' in step ? ['reverse'] : []), ...(hasForm ? ['rate_law'] : [])];
}

/**
 * The step with its rate given another way. From k to A and back it is the same law, and a formula starts as its forward
 * mass action. `fit` is that of the constant as it is now.
 */
export function givenBy(way: Way, step: JsonObject, fit: Fit | undefined, ids: readonly string[]): JsonObject {
  const law = arrheniusOf(step, fit);
  const { k, Ea_J_mol } = law;
  const rounded = (value: number): number => Number(value.toPrecision(10));
  const dropped = way === 'rate' ? [...KEYS_OF_WAYS, ...BESIDE_CONSTANT] : KEYS_OF_WAYS;
  const rest = Object.fromEntries(Object.entries(step).filter(([key]) => !dropped.includes(key)));
  if (way === 'rate') {
    const constants = { k: rounded(k), ...(Ea_J_mol !== 0 && { Ea: Ea_J_mol }) };
    return { ...rest, rate: massAction(step, law, ids), constants };
  }
  const kept = Ea_J_mol === 0 || 'Ea_J_mol' in rest ? rest : { ...rest, Ea_J_mol };
  return way === 'A'
    ? { ...kept, A: rounded(k / shareOfA(law, ROOM_K)) }
    : { ...kept, k: rounded(k), T_ref_K: '25 °C' };
}
