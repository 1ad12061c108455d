import { fail, ok, type Result } from '../../../contract/result.ts';

/** Coefficients by species id. */
export type Side = ReadonlyMap<string, number>;

/** The sides are kept apart, so a species may stand on both. */
export interface Equation {
  readonly reactants: Side;
  readonly products: Side;
  readonly reversible: boolean;
}

const MAX_LENGTH = 1000;
const MAX_COEFFICIENT = 1000;
const ARROW = /(<=>|<->|⇌|⇄|↔|⇔|=>|(?<=\s)-->|->|→|⟶|⇒)/;
const REVERSIBLE = /[<⇌⇄↔⇔]/;
/** A plus that joins terms without spaces round it. One before another plus, or at the end, is an ion's charge. */
const TIGHT_PLUS = /\+(?!\s*(?:\+|$))/;
const COEFFICIENT = /^(\d+(?:\.\d+)?|\.\d+)\s*\*?\s*(.+)$/s;

type Term = readonly [id: string, coefficient: number];

function readTerm(text: string, ids: ReadonlyMap<string, string>): Result<Term> {
  const term = text.trim();
  if (term === '') return fail('Each side needs a species, and so does each "+".');
  const [, digits, name] = (ids.has(term) ? null : COEFFICIENT.exec(term)) ?? [term, '1', term];
  const id = ids.get(name);
  if (id === undefined) {
    if (/^\d+,\d/.test(term)) return fail(`The comma in "${term}" is ambiguous: use a decimal point.`);
    return fail(`"${name}" is not a species of this mechanism, which has ${[...ids.values()].join(', ')}.`);
  }
  const coefficient = Number(digits);
  if (coefficient > 0 && coefficient <= MAX_COEFFICIENT) return ok([id, coefficient]);
  return fail(`The coefficient of ${id} must be above 0 and at most ${MAX_COEFFICIENT}.`);
}

function readSide(text: string, ids: ReadonlyMap<string, string>): Result<Side> {
  const side = new Map<string, number>();
  for (const spaced of text.split(/\s\+\s/)) {
    for (const part of readTerm(spaced, ids).ok ? [spaced] : spaced.split(TIGHT_PLUS)) {
      const term = readTerm(part, ids);
      if (!term.ok) return term;
      const [id, coefficient] = term.value;
      side.set(id, (side.get(id) ?? 0) + coefficient);
    }
  }
  return ok(side);
}

/** Reads equations such as `A + P => 2 P`, `2A→D` and `H+ + OH- ⇌ H2O` over the given species. */
export function parseEquation(text: string, speciesIds: readonly string[]): Result<Equation> {
  if (text.length > MAX_LENGTH) return fail(`An equation has at most ${MAX_LENGTH} characters.`);
  const parts = text.normalize().split(ARROW);
  if (parts.length !== 3) return fail('Write an equation with one arrow, as "A + B => P" or "A <=> P".');
  const ids = new Map(speciesIds.map((id) => [id.normalize(), id]));
  const reactants = readSide(parts[0], ids);
  if (!reactants.ok) return reactants;
  const products = readSide(parts[2], ids);
  if (!products.ok) return products;
  return ok({ reactants: reactants.value, products: products.value, reversible: REVERSIBLE.test(parts[1]) });
}

/** Moles of a species made by one mole of reaction; negative if it is used up. */
export function netCoefficient({ reactants, products }: Equation, id: string): number {
  return (products.get(id) ?? 0) - (reactants.get(id) ?? 0);
}
