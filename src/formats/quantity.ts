import { fail, ok, type Result } from '../contract/result.ts';
import { convert, convertToFit, type Fit, splitQuantity } from '../kernel/numerics/units.ts';

export type { Fit };

export interface TypedQuantity {
  /** In the unit that was asked for. */
  readonly value: number;
  /** The text names a unit of its own. */
  readonly hasUnit: boolean;
}

/** Typed text such as `80 °C` or `1e-5`, read as a world's file would be. Every field of the studio reads through this. */
export function readQuantity(text: string, unit: string, rate?: Fit['rate']): Result<TypedQuantity> {
  const typed = splitQuantity(text);
  if (!typed) return fail(text.includes(',') ? 'Use a point for decimals, and no commas.' : 'Enter a number.');
  const from = typed.unit ?? unit;
  const converted = rate ? convertToFit(typed.value, from, { unit, rate }) : convert(typed.value, from, unit);
  if (!converted.ok) return unit === '' ? fail('Enter a number, with no unit.') : converted;
  if (!Number.isFinite(converted.value)) return fail('This number is too large.');
  return ok({ value: converted.value, hasUnit: typed.unit !== undefined });
}

/** The same for a part of a flag, where a refusal must say which part it means. */
export function readArgument(text: string, unit: string): Result<number> {
  if (!splitQuantity(text)) return fail(`"${text}" is not a number of ${unit}.`);
  const read = readQuantity(text, unit);
  return read.ok ? ok(read.value.value) : read;
}
