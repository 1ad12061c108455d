import { fail, type Result } from '../../contract/result.ts';
import type { Fit } from '../../formats/quantity.ts';
import { readQuantity, type TypedQuantity } from '../../formats/quantity.ts';

export interface NumberRule extends Partial<Fit> {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

export function withUnit(value: number, unit = ''): string {
  return `${value} ${unit}`.trim();
}

/** The number that typed text stands for, or why a field cannot take it. */
export function readNumber(text: string, { unit = '', rate, min, max, integer }: NumberRule): Result<TypedQuantity> {
  const typed = readQuantity(text, unit, rate);
  if (!typed.ok) return typed;
  const { value } = typed.value;
  if (integer && !Number.isInteger(value)) return fail('Enter a whole number.');
  if (min !== undefined && value < min) return fail(`At least ${withUnit(min, unit)}.`);
  if (max !== undefined && value > max) return fail(`At most ${withUnit(max, unit)}.`);
  return typed;
}
