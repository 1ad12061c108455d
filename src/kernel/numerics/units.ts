import { fail, ok, type Result } from '../../contract/result.ts';
import { parseUnit, plainSigns } from './units-grammar.ts';
import { ONE, sameDimension, sizeIn, type Unit } from './units-symbols.ts';

/**
 * The dimensions that have a name, with their everyday units, which are read in any case and spacing. A conversion
 * passes through the first. Identities hash the result, so neither that unit nor how these are read may change.
 */
const EVERYDAY: Readonly<Record<string, readonly string[]>> = {
  temperature: ['K', 'kelvin', 'degC', '°C', 'celsius'],
  time: ['s', 'sec', 'ms', 'min', 'h', 'hr'],
  mass: ['g', 'kg', 'mg', 'ug'],
  volume: ['L', 'mL', 'uL'],
  amount: ['mol', 'mmol', 'umol'],
  concentration: ['mol/L', 'mmol/L', 'mM'],
  length: ['m', 'cm', 'mm', 'um', 'nm'],
  potential: ['V', 'mV'],
  current: ['A', 'mA', 'uA'],
  'flow rate': ['mL/min', 'mL/h', 'mL/s', 'uL/min', 'L/s', 'L/min', 'L/h'],
  pressure: ['Pa', 'kPa', 'MPa', 'mbar', 'bar', 'atm'],
  'molar energy': ['J/mol', 'kJ/mol', 'kcal/mol'],
  power: ['W', 'kW'],
  'pure number': ['', 'dimensionless', '%'],
};

const NAMED = Object.entries(EVERYDAY).map(([name, spellings]) => ({
  name,
  spellings,
  base: parseUnit(spellings[0]) as Unit,
}));

function tight(unit: string): string {
  return plainSigns(unit).replace(/\s/g, '');
}

/** Case is free, except in a leading m or M before a capital, where it tells milli from mega. */
function everydaySpelling(typed: string, spellings: readonly string[]): string | undefined {
  return spellings.find((name) => {
    const swapsPrefix = /^[mM][AVP]/.test(name) && typed[0] !== name[0] && typed.slice(1) === name.slice(1);
    return name.toLowerCase() === typed.toLowerCase() && !swapsPrefix;
  });
}

/** Rounds to 15 digits, so that 80 °C is the very number 353.15. */
function rescaled(value: number, source: Unit, target: Unit, base = target): number {
  const inBase = value * sizeIn(source, base) + (source.offset ?? 0) - (target.offset ?? 0);
  return Number((inBase / sizeIn(target, base)).toPrecision(15));
}

/** Units by mass, each with its counterpart by amount. */
const BY_MASS = [
  ['g/L', 'mol/L', 'Divide g/L'],
  ['J/g', 'J/mol', 'Multiply J/g'],
  ['J/(g·K)', 'J/(mol·K)', 'Multiply J/(g·K)'],
] as const;

function byMolarMass(from: Unit, to: Unit): string {
  const isLike = (one: Unit, other: string): boolean => sameDimension(one, parseUnit(other) as Unit);
  const found = BY_MASS.find(([mass, amount]) => isLike(from, mass) && isLike(to, amount));
  return found ? ` ${found[2]} by the molar mass in g/mol.` : '';
}

/** A value in another unit of the same dimension. */
export function convert(value: number, from: string, to: string): Result<number> {
  if (from === to || tight(from) === tight(to)) return ok(value);
  const target = parseUnit(to);
  if (!target) return fail(`"${from}" cannot be converted here. Give the value in ${to}.`);
  const named = NAMED.find(({ base }) => sameDimension(base, target));
  const source = parseUnit(everydaySpelling(tight(from), named?.spellings ?? []) ?? from);
  if (source && sameDimension(source, target)) return ok(rescaled(value, source, target, named?.base));
  const advice = source ? byMolarMass(source, target) : '';
  if (!named) return fail(`"${from}" is not a unit of the same kind as ${to}.${advice}`);
  return fail(
    `"${from}" is not a unit of ${named.name}. Use one such as ${named.spellings.filter(Boolean).join(', ')}.${advice}`,
  );
}

function tidy(power: number): number {
  return Number(power.toFixed(10));
}

/** Writes powers of symbols as `L²/(mol²·s)`. */
export function unitText(powers: Readonly<Record<string, number>>): string {
  const side = (sign: number): string[] =>
    Object.entries(powers).flatMap(([symbol, signed]) => {
      const power = tidy(signed * sign);
      const raised = { 1: '', 2: '²', 3: '³' }[power] ?? `^${power.toFixed(10).replace(/\.?0+$/, '')}`;
      return power > 0 ? [symbol + raised] : [];
    });
  const [over, under] = [side(1).join('·'), side(-1)];
  if (under.length === 0) return over;
  return `${over || 1}/${under.length > 1 ? `(${under.join('·')})` : under[0]}`;
}

/** The unit of A in k = A·T^b·exp(−Ea/RT) for a rate of this overall order: `1/s`, `L/(mol·s)`, `L^0.5/(mol^0.5·s)`. */
export function rateConstantUnit(order: number, b = 0): string {
  return unitText({ L: order - 1, mol: 1 - order, s: -1, K: -b });
}

/**
 * A rate constant or pre-exponential factor in mol, L, s and K, if its unit fits a rate of this overall order. With a
 * temperature exponent `b`, the unit may have K^−b or, as tables print it, leave that out.
 */
export function convertRateConstant(value: number, from: string, order: number, b = 0): Result<number> {
  for (const exponent of new Set([b, 0])) {
    const converted = convert(value, from, rateConstantUnit(order, exponent));
    if (converted.ok) return converted;
  }
  const source = parseUnit(from);
  const own = source && tidy(1 - source.dimension[3]);
  const fits = own !== undefined && own !== tidy(order) && convert(1, from, rateConstantUnit(own)).ok;
  const fault = fits ? `fits a rate of order ${own}, but this one has` : 'is not a unit of a rate constant of';
  return fail(`"${from}" ${fault} order ${tidy(order)}. Use ${rateConstantUnit(order, b)}, or a unit of that kind.`);
}

/** The unit that fits a value where it stands. */
export interface Fit {
  readonly unit: string;
  /** Set for a rate constant. */
  readonly rate?: { readonly order: number; readonly b: number };
}

/** A value that is written as a pure number is in the unit that fits already. */
export function convertToFit(value: number, from: string, { unit, rate }: Fit): Result<number> {
  if (everydaySpelling(tight(from), EVERYDAY['pure number']) !== undefined) return convert(value, from, '');
  return rate ? convertRateConstant(value, from, rate.order, rate.b) : convert(value, from, unit);
}

const DECIMAL = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)`;
/** `1.2×10^5`, `1.2·10⁵`, `10^5` and `10^13.2`, as papers print powers of ten. */
const POWER_OF_TEN = new RegExp(
  String.raw`^(?:(${DECIMAL})\s*[x×*·⋅]\s*|([+-]?))10(?:(?:\^|\*\*)(?:([+-]?\d+(?:\.\d+)?)|[({]([+-]?\d+(?:\.\d+)?)[)}])|([⁺⁻]?[⁰¹²³⁴-⁹]+))`,
  'i',
);
/** A unit starts with no digit, but for the 1 of `1/s`. */
const QUANTITY = new RegExp(
  String.raw`^(${DECIMAL}(?:e[+-]?\d+)?)\s*((?:(?!e[+-]?\d)[^\d\s.,+-]|(?<=\s)1\s*/\s*[^\d\s]).*)?$`,
  'i',
);

function timesTenTo(digits: string, exponent: string): string {
  if (!exponent.includes('.')) return `${digits}e${exponent}`;
  return (Number(digits) * sizeIn({ ...ONE, tens: Number(exponent) }, ONE)).toExponential(13);
}

/** Splits text such as `80 °C`, `1e-5` or `2×10⁵ 1/s` into its number and its unit, if it has one. */
export function splitQuantity(text: string): { value: number; unit: string | undefined } | undefined {
  const plain = text
    .trim()
    .replace(/[−–]/g, '-')
    .replace(POWER_OF_TEN, (_, digits, sign, bare, bracketed, raised) =>
      timesTenTo(digits ?? `${sign}1`, plainSigns(bare ?? bracketed ?? raised)),
    );
  const match = QUANTITY.exec(plain);
  return match ? { value: Number(match[1]), unit: match[2] } : undefined;
}
