// unit   = factor*, with "/" or "per" before those that divide
// factor = (letters | "1" | "(" unit ")") power?
// All that follows a slash divides, as chemists mean by J/mol·K.
import { ONE, times, type Unit, unitsIn } from './units-symbols.ts';

const MAX_LENGTH = 100;
const MAX_POWER = 100;

const DIVIDES = /^\s*(?:\/|per\b)/i;
const MULTIPLIES = /^\s*(?:[·⋅∙•×*.]|-(?=[\p{L}°(]))?\s*/u;
const LETTERS = /^(?:[\p{L}°]+|%)/u;
const NUMBER = String.raw`([+-]?(?:\d+(?:\.\d+)?|(?<=[-^({])\.\d+))(?:/(\d+))?`;
const POWER = new RegExp(String.raw`^\s*(?:\^\s*[({]\s*${NUMBER}\s*[)}]|\^?\s*${NUMBER})`);

/** Superscripts, dashes and the several micro and degree signs, in one spelling. */
export function plainSigns(text: string): string {
  return text
    .replace(/[º˚]/g, '°')
    .replace(/(?<=[⁰¹²³⁴-⁹])[·.˙](?=[⁰¹²³⁴-⁹])/g, '.')
    .normalize('NFKC')
    .replace(/μ/g, 'u')
    .replace(/[−‐–]/g, '-')
    .replace(/[⁄∕]/g, '/');
}

/** Reads products and powers of prefixed units, such as `dm3 mol-1 s-1` and `m^3/(kmol·min)`. */
export function parseUnit(text: string): Unit | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  let rest = plainSigns(text)
    .replace(/\*\*/g, '^')
    .replace(/(?:°|\bdeg(?:rees?)?)\s*(?:(?=celsius|fahrenheit|k)|([cf])\b)/gi, (_, scale) =>
      scale ? `°${scale}` : '',
    )
    .replace(/\[/g, '(')
    .replace(/\]/g, ')')
    .trim();
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length);
    return match;
  };

  const atoms = (): Unit[] | undefined => {
    if (take(/^1(?![\d.])/)) return [ONE];
    if (!take(/^\((?!\s*\))/)) return unitsIn(take(LETTERS)?.[0] ?? '');
    const inner = product();
    return inner && take(/^\s*\)/) ? [inner] : undefined;
  };

  const factor = (): Unit | undefined => {
    const units = atoms();
    const written = take(POWER);
    const power = written ? Number(written[1] ?? written[3]) / Number(written[2] ?? written[4] ?? 1) : 1;
    if (!units || !(Math.abs(power) <= MAX_POWER)) return undefined;
    if (units.length === 1 && !written) return units[0];
    return units.reduce((all, unit, i) => times(all, unit, i === units.length - 1 ? power : 1), ONE);
  };

  const product = (): Unit | undefined => {
    let all: Unit | undefined;
    let sign = 1;
    while (!/^\s*(?:\)|$)/.test(rest)) {
      if (take(DIVIDES)) sign = -1;
      else if (all) take(MULTIPLIES);
      take(/^\s*/);
      const next = factor();
      if (!next) return undefined;
      all = all || sign < 0 ? times(all ?? ONE, next, sign) : next;
    }
    return all ?? ONE;
  };

  const unit = product();
  return rest === '' && unit && Number.isFinite(unit.over * unit.under) ? unit : undefined;
}
