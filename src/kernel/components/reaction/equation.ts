import { fail, ok, type Result } from '../../../contract/result.ts';
import { readingsOf } from './equation-grammar.ts';
import { plainReading } from './equation-plain.ts';

/** Coefficients by species id. */
export type Side = ReadonlyMap<string, number>;

/** The sides are kept apart, so a species may stand on both. */
export interface Equation {
  readonly reactants: Side;
  readonly products: Side;
  readonly reversible: boolean;
}

export const MAX_LENGTH = 1000;

/**
 * Reads equations such as `A + P => 2 P`, `2A→D`, `H₂ + ½O₂ = H₂O` and `Fe³⁺ + e⁻ ⇌ Fe²⁺` over the given species.
 * An electron that is not among them stands in its side as `ELECTRON`.
 */
export function parseEquation(text: string, speciesIds: readonly string[]): Result<Equation> {
  if (text.length > MAX_LENGTH) return fail(`An equation has at most ${MAX_LENGTH} characters.`);
  const plain = plainReading(text, speciesIds);
  if (plain) return ok(plain);
  const readings = readingsOf(text, speciesIds);
  return readings.ok ? ok(readings.value[0]) : readings;
}

/** Moles of a species made by one mole of reaction; negative if it is used up. */
export function netCoefficient({ reactants, products }: Equation, id: string): number {
  return (products.get(id) ?? 0) - (reactants.get(id) ?? 0);
}

/** Without the electrons that an electrode gives or takes, which enter no rate. */
export function declaredOf(side: Side, ids: readonly string[]): Side {
  return new Map([...side].filter(([id]) => ids.includes(id)));
}
