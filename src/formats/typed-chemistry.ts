// A field judges a draft as it is typed, so the page reads these without asking the worker.
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { inBaseUnits } from '../kernel/components/reaction/constant-units.ts';
import { type Equation, parseEquation } from '../kernel/components/reaction/equation.ts';
import { speciesNamedIn } from '../kernel/components/reaction/equation-names.ts';
import { namesOf } from '../kernel/components/reaction/equation-terms.ts';
import { Misfit } from '../kernel/model/written-quantity.ts';

export { parseFormula } from '../kernel/model/notation/formula.ts';
export { GAS_CONSTANT_J_MOL_K } from '../kernel/numerics/math.ts';

/** The names in an equation that are none of these substances. */
export function strangersIn(equation: string, ids: readonly string[]): string[] {
  if (parseEquation(equation, ids).ok) return [];
  const idOf = namesOf(ids);
  return speciesNamedIn([equation], LIMITS.species).filter((name) => idOf(name) === undefined);
}

/** An equation, some of whose substances may not be declared yet. */
export function readEquation(text: string, ids: readonly string[]): Equation | undefined {
  const read = parseEquation(text, [...ids, ...strangersIn(text, ids)]);
  return read.ok ? read.value : undefined;
}

/** A constant of a rate formula, in mol, L, s, K and J. */
export function readConstant(text: string): Result<number> {
  const read = inBaseUnits(text);
  if (typeof read === 'number') return ok(read);
  return fail(read instanceof Misfit ? read.reason : 'Enter a number, with its unit if it has one.');
}
