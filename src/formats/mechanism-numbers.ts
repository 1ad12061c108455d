// Numbers as papers and spreadsheets print them: with decimal commas, groups of digits and uncertainties.
import { fail, ok, type Result } from '../contract/result.ts';
import { splitQuantity } from '../kernel/numerics/units.ts';
import { bareUnit } from './mechanism-steps.ts';

const DIGITS = String.raw`\d{1,3}(?:[ ']\d{3})+(?![\d/])(?:[.,]\d+)?|\d+(?:[.,]\d+)*\.?|\.\d+`;
const UNCERTAINTY = String.raw` ?(?:±|\+/?-) ?[\d.,]+\)?`;
const NUMBER = RegExp(String.raw`^[~≈]? ?\(?(?<sign>[-+]?) ?(?<digits>${DIGITS})(?:${UNCERTAINTY})?(?<rest>.*)$`);

/** A mark before exactly three digits may part thousands or decimals. */
const UNSURE = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** The decimal mark that this number shows beyond doubt. */
export function decimalMarkOf(text: string): string | undefined {
  const digits = NUMBER.exec(text)?.groups?.digits ?? '';
  return UNSURE.test(digits) ? undefined : /^\d*([.,])\d+$/.exec(digits)?.[1];
}

function plainDigits(written: string, decimalComma: boolean, scientific: boolean): Result<string> {
  const digits = written.replace(/[ ']/g, '');
  if (UNSURE.test(written) && !scientific && digits.includes(decimalComma ? '.' : ',')) {
    const [whole, decimal] = [digits.replace(/[.,]/, ''), digits.replace(/[.,]/, decimalComma ? ',' : '.')];
    return fail(`"${written}" is ambiguous. Write ${whole} or ${decimal}.`);
  }
  if (/^\d*[.,]?\d*$/.test(digits)) return ok(digits.replace(',', '.'));
  if (/^\d{1,3}(?:,\d{3})+(?:\.\d+)?$/.test(digits)) return ok(digits.replaceAll(',', ''));
  if (/^\d{1,3}(?:\.\d{3})+(?:,\d+)?$/.test(digits)) return ok(digits.replaceAll('.', '').replace(',', '.'));
  return fail(`"${written}" is not one number.`);
}

/** Splits a number such as `(1,2 ± 0,1) × 10⁻³` from the unit after it. */
export function readPrinted(text: string, decimalComma: boolean): Result<{ value: number; unit?: string }> {
  const parts = NUMBER.exec(text)?.groups;
  if (!parts) return fail(`"${text}" is not a number.`);
  if (/^\([\d.,]+\)|^[\d.,]+-$/.test(text))
    return fail(`The sign of "${text}" is unclear. Write a plain number, with any minus first.`);
  if (/exp ?\(|e\^/.test(text))
    return fail('Give the parts of an Arrhenius expression, as "A = 1e7 1/s; Ea = 68 kJ/mol".');
  // Text copied from a PDF loses its superscripts. A sign still shows where the exponent starts.
  const rest = parts.rest
    // Tables print 1.5(2)e-3 with an uncertainty, and 2.5(-3) or 2.5D-03 for 2.5e-3.
    .replace(/^\(\d+\)(?=[eE][-+]?\d| ?[×xX*·⋅∙] ?10)/, '')
    .replace(/^\(([-+]\d+)\)|^[dD]([-+]\d\d)/, 'e$1$2')
    .replace(RegExp(`${UNCERTAINTY}(?:[eE][-+]?\\d+)?`), '')
    .replace(/^ ?(?:[×xX*·⋅∙]|\\times) ?10(?: ?(?:\^|\*\*) ?|(?=[-+]\d))/, '×10^');
  if (/^ ?[×xX*·⋅∙] ?10[ \d]/.test(rest))
    return fail(`The power of ten in "${text}" is unclear. Write it as 2e5 or 2×10^5.`);
  const digits = plainDigits(parts.digits, decimalComma, /^(?:[eE][-+]?\d| ?[×xX*·⋅] ?10)/.test(rest));
  if (!digits.ok) return digits;
  const typed = splitQuantity(parts.sign + digits.value + rest);
  if (!typed || !Number.isFinite(typed.value)) return fail(`"${text}" is not a number with a unit.`);
  return ok({ value: typed.value, unit: typed.unit?.startsWith('/') ? `1${typed.unit}` : bareUnit(typed.unit ?? '') });
}
