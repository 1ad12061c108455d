// The reading that comes first: a plain arrow, decimal coefficients and ids as they are declared. Stored worlds rest on
// it, and an id may hold any sign, so whatever it reads must keep that meaning. New spellings go in the grammar.
import type { Equation, Side } from './equation.ts';
import { MAX_COEFFICIENT, sideOf, type Term } from './equation-terms.ts';

const ARROW = /(<=>|<->|⇌|⇄|↔|⇔|=>|(?<=\s)-->|->|→|⟶|⇒)/;
const REVERSIBLE = /[<⇌⇄↔⇔]/;
/** A plus that joins terms without spaces round it. One before another plus, or at the end, is an ion's charge. */
const TIGHT_PLUS = /\+(?!\s*(?:\+|$))/;
const COEFFICIENT = /^(\d+(?:\.\d+)?|\.\d+)\s*\*?\s*(.+)$/s;

function readTerm(text: string, ids: ReadonlyMap<string, string>): Term | undefined {
  const term = text.trim();
  const [, digits, name] = (ids.has(term) ? null : COEFFICIENT.exec(term)) ?? [term, '1', term];
  const [id, coefficient] = [ids.get(name), Number(digits)];
  return term && id !== undefined && coefficient > 0 && coefficient <= MAX_COEFFICIENT ? [id, coefficient] : undefined;
}

function readSide(text: string, ids: ReadonlyMap<string, string>): Side | undefined {
  const terms = text
    .split(/\s\+\s/)
    .flatMap((spaced) => (readTerm(spaced, ids) ? [spaced] : spaced.split(TIGHT_PLUS)))
    .map((part) => readTerm(part, ids));
  return terms.every((term) => term !== undefined) ? sideOf(terms) : undefined;
}

export function plainReading(text: string, speciesIds: readonly string[]): Equation | undefined {
  const parts = text.normalize().split(ARROW);
  if (parts.length !== 3) return undefined;
  const ids = new Map(speciesIds.map((id) => [id.normalize(), id]));
  const [reactants, products] = [readSide(parts[0], ids), readSide(parts[2], ids)];
  return reactants && products && { reactants, products, reversible: REVERSIBLE.test(parts[1]) };
}
