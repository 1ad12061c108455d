// The units of a reaction's rate and equilibrium constants, which follow from its orders and its rate law.
import { isObject, type Json, type JsonPath, valueAt, withValueAt } from '../../../contract/json.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { fail, ok } from '../../../contract/result.ts';
import { converted, fitted } from '../../model/written-quantity.ts';
import { convert, type Fit, rateConstantUnit, unitText } from '../../numerics/units.ts';
import { parseUnit } from '../../numerics/units-grammar.ts';
import { declaredOf, parseEquation } from './equation.ts';
import { speciesNamedIn } from './equation-names.ts';

const CONSTANTS = [
  ['A'],
  ['k'],
  ['rate_law', 'low_A'],
  ['reverse', 'A'],
  ['reverse', 'k'],
  ['reverse', 'K'],
  ['reverse', 'K_ref'],
];

/** The power of concentration in what a form multiplies mass action by. */
const ORDER_OF_FORM = new Map<unknown, number>([
  ['michaelis_menten', -1],
  ['third_body', 1],
]);

function plainNumber(written: Json | undefined): number {
  const value = fitted(written, { unit: '' });
  return typeof value === 'number' ? value : Number.NaN;
}

function rateFit(order: number, b: number): Fit | undefined {
  return Number.isFinite(order + b) ? { unit: rateConstantUnit(order, b), rate: { order, b } } : undefined;
}

/** The species that a mechanism declares, or else those that an equation seems to name. */
function idsIn(mechanism: unknown, equation: string): string[] {
  const species = valueAt(mechanism, ['species']);
  const declared = isObject(species) ? Object.keys(species) : [];
  return declared.length > 0 ? declared : speciesNamedIn([equation], LIMITS.species);
}

/**
 * What fits the constant at a path of a mechanism, which may be as written or as checked. `undefined` for any other
 * path, and where the equation or the orders cannot be read.
 */
export function fitAt(
  mechanism: unknown,
  [table, id, ...field]: JsonPath,
  speciesIds?: readonly string[],
): Fit | undefined {
  if (table !== 'reactions' || !CONSTANTS.some((path) => path.join('.') === field.join('.'))) return undefined;
  const law = (...path: string[]): Json | undefined => valueAt(mechanism, [table, id, ...path]);
  const text = law('equation');
  if (typeof text !== 'string') return undefined;
  const ids = speciesIds ?? idsIn(mechanism, text);
  const equation = ids.length <= LIMITS.species ? parseEquation(text, ids) : undefined;
  if (!equation?.ok) return undefined;
  const orderOf = (side: 'reactants' | 'products', orders: Json | undefined): number =>
    (isObject(orders)
      ? Object.values(orders).map(plainNumber)
      : [...declaredOf(equation.value[side], ids).values()]
    ).reduce((total, order) => total + order, 0);
  const [forward, backward] = [orderOf('reactants', law('orders')), orderOf('products', law('reverse_orders'))];
  const ofForm = ORDER_OF_FORM.get(law('rate_law', 'form')) ?? 0;
  switch (field.join('.')) {
    case 'k':
      return rateFit(forward + ofForm, 0);
    case 'reverse.k':
      return rateFit(backward + ofForm, 0);
    case 'A':
      return rateFit(forward + ofForm, plainNumber(law('b') ?? 0));
    case 'rate_law.low_A':
      return rateFit(forward + 1, plainNumber(law('rate_law', 'low_b') ?? law('b') ?? 0));
    case 'reverse.A':
      return rateFit(backward + ofForm, plainNumber(law('reverse', 'b') ?? 0));
    default: {
      const gained = backward - forward;
      return Number.isFinite(gained) ? { unit: unitText({ mol: gained, L: -gained }) } : undefined;
    }
  }
}

/** A mechanism as written, with each constant that has a unit converted to mol, L, s and K. */
export function inOwnUnits(mechanism: unknown, speciesIds?: readonly string[]): unknown {
  const reactions = valueAt(mechanism, ['reactions']);
  const ids = isObject(reactions) ? Object.keys(reactions) : [];
  if (ids.length > LIMITS.reactions) return mechanism;
  let inUnits = mechanism as Json | undefined;
  for (const at of ids.flatMap((id) => CONSTANTS.map((field) => ['reactions', id, ...field]))) {
    const written = valueAt(mechanism, at);
    if (typeof written === 'string' || isObject(written))
      inUnits = withValueAt(inUnits, at, fitted(written, fitAt(mechanism, at, speciesIds)) as Json);
  }
  return inUnits;
}

/** A formula's constant in mol, L, s, K and J, whatever its dimension. */
export function inBaseUnits(written: unknown): unknown {
  return converted(written, (value, unit) => {
    if (unit === undefined) return ok(value);
    const dimension = parseUnit(unit)?.dimension;
    if (!dimension) return fail(`"${unit}" is not a unit that is known here.`);
    const [length, J, time, mol, K, current] = dimension;
    const L = (length - 2 * J) / 3;
    // Only the concentration of a fractional order leaves a fraction of a volume.
    const fits = current === 0 && (Number.isInteger(L) || Math.abs(L + mol) < 1e-9);
    if (!fits) return fail(`"${unit}" cannot be put in mol, L, s, K and J, which a rate formula works in.`);
    return convert(value, unit, unitText({ J, L, mol, s: time + 2 * J, K }));
  });
}
