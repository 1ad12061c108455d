import { isObject } from '../../contract/json.ts';
import type { Result } from '../../contract/result.ts';
import { convertToFit, type Fit, splitQuantity } from '../numerics/units.ts';

/** Stands where a quantity's unit did not fit, so that its own field reports it, among all other faults. */
export class Misfit {
  constructor(readonly reason: string) {}
}

/** Each number of a quantity or a list of them, as `read` converts it. What is no quantity is left as it is. */
export function converted(
  input: unknown,
  read: (value: number, unit?: string) => Result<number>,
  given?: string,
): unknown {
  if (isObject(input) && Object.keys(input).length === 2 && 'value' in input && typeof input.unit === 'string') {
    return converted(input.value, read, input.unit);
  }
  if (Array.isArray(input)) return input.map((item) => converted(item, read, given));
  const typed = typeof input === 'string' ? splitQuantity(input) : { value: input, unit: undefined };
  if (typeof typed?.value !== 'number') return input;
  const result = read(typed.value, typed.unit ?? given);
  return result.ok ? result.value : new Misfit(result.reason);
}

/**
 * Converts a quantity whose unit follows from other laws, ahead of the schema of its field. With no `fit`, those laws
 * are themselves at fault, and the unit is let pass so that they are reported.
 */
export function fitted(input: unknown, fit: Fit | undefined): unknown {
  return converted(input, (value, unit = '') => (fit ? convertToFit(value, unit, fit) : { ok: true, value }));
}
