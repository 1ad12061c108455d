// What plain lines and spreadsheet rows have in common: steps, each with an equation and named values.
import { LABELLED_ARROW } from '../kernel/components/reaction/equation-grammar.ts';
import { convert, splitQuantity } from '../kernel/numerics/units.ts';
import { parseUnit } from '../kernel/numerics/units-grammar.ts';
import type { Remark } from './mechanism-remarks.ts';

export type Key =
  'k' | 'k_back' | 'K' | 'A' | 'A_back' | 'Ea' | 'Ea_back' | 'Ea_over_R' | 'b' | 'n' | 'dH' | 'T' | 'order';

/** What stands before an equals sign, or at the head of a column. */
export interface Heading {
  readonly key: Key;
  /** The 2 of `k2`. */
  readonly index?: string;
  readonly unit?: string;
  readonly temperature?: string;
  /** The number printed is the constant's logarithm, as under `log A`. */
  readonly logarithm?: 'log' | 'ln';
  /** The number printed is this many times the constant or its logarithm, as under `10³ k` or `−ΔH`. */
  readonly times?: number;
}

export interface Value extends Heading {
  readonly line: number;
  readonly path: string;
  readonly text: string;
}

export interface Step {
  readonly line: number;
  readonly label?: string;
  /** The 2 of a `k2` on its arrow. */
  readonly index?: string;
  readonly equation: string;
  readonly values: Value[];
}

export interface StepList {
  readonly steps: readonly Step[];
  /** A temperature that is given once for all the steps. */
  readonly temperature?: Value;
  readonly decimalComma?: boolean;
  readonly warnings: readonly Remark[];
  readonly faults: readonly Remark[];
}

export const KNOWN_NAMES = 'k, kr, K, A, b, Ea, ΔH, T or order';

const FORWARD = '(?:f|fwd|for|forward|\\+)?';
const BACK = '(?:r|b|rev|reverse|back|backward|-)';

/** Matched against a name with no spaces, underscores or index. Only `k` and `K` differ by case alone. */
const NAMES: readonly (readonly [Key, RegExp])[] = [
  ['K', /^K$/],
  ['K', /^(?:Keq|Kc|equilibriumconstant)$/i],
  ['k', RegExp(`^(?:k(?:${FORWARD}|obs|app|on|ref)|(?:forward)?rate(?:constant|coefficient)k?)$`, 'i')],
  ['k_back', RegExp(`^(?:k(?:${BACK}|off)|${BACK}rate(?:constant|coefficient))$`, 'i')],
  ['A', RegExp(`^(?:A${FORWARD}|k[0∞]|(?:pre-?exp(?:onential)?|frequency|pre)(?:factor)?A?)$`, 'i')],
  ['A_back', RegExp(`^A${BACK}$`, 'i')],
  ['Ea', RegExp(`^(?:E(?:a|act)?,?${FORWARD}|activationenergy(?:Ea)?)$`, 'i')],
  ['Ea_back', RegExp(`^Ea?,?${BACK}$`, 'i')],
  ['Ea_over_R', /^Ea?\/R$/i],
  ['b', /^(?:b|β|beta|temperatureexponent)$/i],
  ['n', /^n$/i],
  ['dH', /^(?:(?:[Δ∆d]|delta)r?H[°o⊖]?(?:r|rxn)?°?|(?:heat|enthalpy)(?:ofreaction)?|reactionenthalpy)$/i],
  ['T', /^(?:T|[Tt]emp\.?|[Tt]emperature|TEMPERATURE)(?:ref|REF|0)?$/],
  ['order', /^(?:reaction)?order$/i],
];

function named(text: string): Heading | undefined {
  const name = text
    .normalize('NFKC')
    .replace(/[\s_{}$\\*]/g, '')
    .replace(/−/g, '-');
  const keyOf = (word: string): Key | undefined => NAMES.find(([, pattern]) => pattern.test(word))?.[0];
  const whole = keyOf(name);
  if (whole) return { key: whole };
  const [, before, index, after] = /^(\D+)(\d+)(\D*)$/.exec(name) ?? [];
  const degrees = /^°?[CK]$/.test(after) && keyOf(before);
  if (degrees) return { key: degrees, temperature: `${index} ${after.endsWith('K') ? 'K' : '°C'}` };
  // A0 is where A starts.
  const key = Number(index) > 0 ? keyOf(before + after) : undefined;
  // Papers write k298 for k at 298 K.
  return key && (Number(index) >= 200 ? { key, temperature: `${index} K` } : { key, index });
}

const DEGREES = String.raw`-?\d+(?:[.,]\d+)? ?(?:K|[°º˚o]? ?[CF]|℃|deg ?C)(?![\w/])`;
const AT_TEMPERATURE = RegExp(
  String.raw`(?:\b(?:[Aa]t|AT) |@ ?|[(\[] ?(?:at )?)(?:T ?= ?)?(${DEGREES})(?: ?[)\]])?|, ?(${DEGREES})`,
);

/** Takes a remark such as `at 25 °C` or `(298 K)` out of a text. */
export function splitTemperature(text: string): { readonly rest: string; readonly temperature?: string } {
  const found = AT_TEMPERATURE.exec(text);
  if (!found) return { rest: text.trim() };
  const temperature = (found[1] ?? found[2]).replace(/ ?(?:(?:[°º˚o]|deg)? ?C|℃)$/, ' °C');
  return { rest: text.replace(AT_TEMPERATURE, ' ').trim(), temperature };
}

/** Takes the label off an arrow such as `--k1-->`. */
export function splitArrowLabel(text: string): { readonly plain: string; readonly label?: string } {
  const found = LABELLED_ARROW.exec(text)?.groups;
  if (!found) return { plain: text };
  const label = (found.within ?? found.after).normalize('NFKC').replace(/^[([](.*)[)\]]$/, '$1');
  return { plain: text.replace(LABELLED_ARROW, ` ${found.arrow ?? `${found.tail}->`} `), label };
}

/** The temperature that a title names, as in "Rates at 25 °C" or "T = 298 K". */
export function temperatureInProse(prose: string, line: number): Value | undefined {
  const { temperature } = splitTemperature(prose.replace(/(?:at )?\b(?:T|[Tt]emperature) ?[=: ] ?/, 'at '));
  return temperature === undefined ? undefined : { key: 'T', line, path: '', text: temperature };
}

export function bareUnit(text: string): string | undefined {
  const unit = text
    .replace(/^[\s,/]*(?:in )?/, '')
    .replace(/^[([](.*)[)\]]$/, '$1')
    .replace(/^_/, '')
    .replace(/_(?:per_)?/g, '/')
    .trim();
  return /^-?$/.test(unit) ? undefined : unit;
}

/** Reads `k`, `k₋₁`, `k at 25 °C (1/s)`, `Ea / kJ mol-1` and `Ea_kJ_mol`: the longest name, then its unit. */
function plainHeading(text: string): Heading | undefined {
  const { rest, temperature } = splitTemperature(text);
  if (rest.length > 80) return undefined;
  const ends = [...Array.from(rest.matchAll(/[\s,/([_]/g), ({ index }) => index), rest.length];
  for (const end of ends.reverse()) {
    const heading = named(rest.slice(0, end));
    if (!heading) continue;
    // A name in words may be followed by its symbol: "Rate constant, k (1/s)".
    const symbol = end > 4 ? readHeading(rest.slice(end).replace(/^[\s,]+/, '')) : undefined;
    const unit = symbol?.key === heading.key ? symbol.unit : bareUnit(rest.slice(end));
    // Outside brackets, other words make another name, such as "k error".
    if (unit && !/[([]|10/.test(rest.slice(end)) && !parseUnit(unit) && !convert(1, unit, 'J/mol').ok) return undefined;
    return { ...heading, unit, temperature: temperature ?? heading.temperature };
  }
  return undefined;
}

const LOGARITHM = '(?:[Ll]og|LOG)(?:_?10|₁₀)?|[Ll][gn]|L[GN]';
const FACTOR = String.raw`10(?:\^[-+]?\d+|⁻?[⁰¹²³⁴-⁹]+)`;
/** What may stand before a name and change what its number means. A power of ten may also end the value before. */
export const OPERATOR = `-?(?:(?:${LOGARITHM}) |(?<![=:≈×xX*·⋅] ?)${FACTOR} ?(?:[×x*·] ?)?)?`;
const OPERATED = RegExp(`^(?:(-)|(${FACTOR}) ?[×x*·]?)? ?(${LOGARITHM})?[ _]?(.*)$`);

/** Reads a name, also under a sign, a power of ten or a logarithm: `(−ΔH)`, `10³ k / s⁻¹`, `log(A/s⁻¹)`. */
export function readHeading(text: string): Heading | undefined {
  const unbracketed = (name: string): string => name.replace(/^\(((?:[^()]|\([^()]*\))*)\)/, '$1');
  const [, minus, factor, log, name] = OPERATED.exec(text.startsWith('(-') ? unbracketed(text) : text) ?? [];
  if (!minus && !factor && !log) return plainHeading(text);
  const heading = plainHeading(unbracketed(name));
  const logarithm = log ? (/ln/i.test(log) ? 'ln' : 'log') : undefined;
  return heading && { ...heading, logarithm, times: minus ? -1 : splitQuantity(factor ?? '')?.value };
}

/** One kind of space, minus sign, digit and line break. Tabs stay, since they part cells. */
export function plainText(text: string): string {
  return text
    .replace(/[\uFEFF\u200B]|(?![\t\r\n])\p{Cc}/gu, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/[−–‑]/g, '-');
}
