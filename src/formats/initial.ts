import { fail, ok, type Result } from '../contract/result.ts';
import { namesOf } from '../kernel/components/reaction/equation-terms.ts';
import { splitQuantity } from '../kernel/numerics/units.ts';
import { readArgument } from './quantity.ts';

/** A value runs from an equals sign to the next comma. */
const VALUE = /=([^=,]*)(?:,|$)/g;

/**
 * Reads `A=0.4,B=2 mM` as mol/L by species. An id may hold commas and equals signs, as 1,3-diene and CH2=CH2 do, so a
 * name ends at the first value before which it is a species.
 */
export function readInitial(text: string, ids: readonly string[]): Result<Record<string, number>> {
  const names = namesOf(ids);
  const given = new Map<string, number>();
  for (let rest = text; rest.trim() !== ''; ) {
    const entries = Array.from(rest.matchAll(VALUE), ({ 0: whole, 1: value, index }) => ({
      name: rest.slice(0, index).trim(),
      value,
      end: index + whole.length,
    }));
    const entry = entries.find(({ name, value }) => names(name) && splitQuantity(value)) ?? entries[0];
    if (!entry?.name) return fail('Write it as A=0.4,B=2, with decimal points.');
    const converted = readArgument(entry.value, 'mol/L');
    if (!converted.ok) return converted;
    const id = names(entry.name) ?? entry.name;
    if (given.has(id)) return fail('Give each species once.');
    given.set(id, converted.value);
    rest = rest.slice(entry.end);
  }
  return ok(Object.fromEntries(given));
}
