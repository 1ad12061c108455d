import { distance } from 'fastest-levenshtein';
import { nearMiss } from '../../model/near-miss.ts';
import { parseFormula } from '../../model/notation/formula.ts';
import type { Species } from '../../model/substances.ts';
import { canonicalJson } from '../../numerics/hash.ts';
import { TABLE } from './table.ts';

/** An ending says what class a compound is of: ethanal is not ethanol, nor sulfite sulfate. */
const ENDING = /(?:ane|ene|yne|one|ine|ate|ite|ide|ose|ase|ol|al)$/;

/** Without case, separators or the n of a straight chain. */
function spelling(name: string): string {
  return name.toLowerCase().replace(/^n[ _-]|[ _]/g, '');
}

function differIn(part: RegExp, one: string, other: string): boolean {
  const [mine, theirs] = [one, other].map((name) => name.match(part)?.join());
  return mine !== undefined && theirs !== undefined && mine !== theirs;
}

/** One wrong letter, or two swapped. Chemical names lie so close that anything more is likely another substance. */
function isSlip(typed: string, known: string): boolean {
  if (differIn(ENDING, typed, known) || differIn(/\d+/g, typed, known)) return false;
  const gap = distance(typed, known);
  return gap <= 1 || (gap === 2 && [...typed].sort().join() === [...known].sort().join());
}

function misspelt(name: string, known: readonly string[]): string | undefined {
  const typed = spelling(name);
  const near = known.filter((id) => Math.abs(spelling(id).length - typed.length) <= 1 && isSlip(typed, spelling(id)));
  return near.find((id) => spelling(id) === typed) ?? nearMiss(name, near);
}

/** The atoms and charge of a formula that has several elements. A lone letter is more likely a label. */
function compoundOf(text: unknown): string | undefined {
  const formula = typeof text === 'string' ? parseFormula(text) : undefined;
  if (!formula?.ok || Object.keys(formula.value.elements).length < 2) return undefined;
  return canonicalJson([formula.value.elements, formula.value.charge]);
}

/** The substance of the world or of the table that was most likely meant: by its formula, or a typo away. */
export function likelySubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string | undefined {
  const known = [...species.map(({ id }) => id), ...TABLE.keys()];
  const compound = compoundOf(name);
  if (compound === undefined) return misspelt(name, known);
  const alike = [...TABLE].filter(([, { formula }]) => compoundOf(formula) === compound).map(([id]) => id);
  // A formula with other atoms is another compound, not a typo: only its case or its ending may be amiss.
  const completions = known.filter((id) => id.toLowerCase().startsWith(name.toLowerCase()));
  return alike.length === 1 ? alike[0] : nearMiss(name, completions);
}

export function unknownSubstance(name: string, species: readonly Pick<Species, 'id'>[] = []): string {
  const meant = likelySubstance(name, species);
  const advice = `Give its formula under laws.substances.${meant ? ` Did you mean "${meant}"?` : ''}`;
  return `"${name}" is neither in the bundled table nor among this world's substances. ${advice}`;
}
