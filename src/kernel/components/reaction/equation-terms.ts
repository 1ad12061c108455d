// term        = (coefficient "*"?)? name state?
// coefficient = 2 | 0.5 | 1/2 | ½ | 1½ | 1 1/2, in brackets or not
// name        = an id, with its subscripts and charge in any spelling, or the electron

import { fail, ok, type Result } from '../../../contract/result.ts';
import { ELECTRON, numberOf, plainScripts, STATE } from '../../model/notation/signs.ts';
import type { Side } from './equation.ts';

export type Term = readonly [id: string, coefficient: number];
/** The id that a name stands for. */
export type Names = (name: string) => string | undefined;

export const MAX_COEFFICIENT = 1000;

const NUMBER = String.raw`(?:\d+ )?\d+ ?[/⁄∕] ?\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d*\.?\d+`;
const COEFFICIENT = new RegExp(String.raw`^(?:\( ?(${NUMBER}) ?\)|(${NUMBER})) ?[*×·⋅]? ?(?=.)`, 'u');

/** One spelling for `Fe³⁺`, `Fe^{3+}`, `Fe(3+)`, `Fe+3`, `Fe+++` and `Fe3+`. */
function folded(name: string): string {
  return plainScripts(name)
    .replace(/ ?\^?[({](\d*[+-]+\d*)[)}]$| (?=\d[+-]$)|\^/g, '$1')
    .replace(/([+-])([2-9])$/, '$2$1')
    .replace(/([+-])\1+$/, (signs, sign) => signs.length + sign)
    .replace(/^e$/, ELECTRON);
}

/** An id as it is declared comes first. Another spelling of it counts if it fits no other id. */
export function namesOf(ids: readonly string[]): Names {
  const declared = new Map(ids.map((id) => [id.normalize(), id]));
  const respelt = new Map<string, string | undefined>();
  for (const id of ids) respelt.set(folded(id), respelt.has(folded(id)) ? undefined : id);
  if (!respelt.has(ELECTRON)) respelt.set(ELECTRON, ELECTRON);
  const idOf: Names = (name) => declared.get(name.normalize()) ?? respelt.get(folded(name));
  return (name) => idOf(name) ?? idOf(name.replace(STATE, ''));
}

/** The name that follows a term's coefficient, which is 1 if none is written. */
export function splitTerm(term: string): Term {
  const written = COEFFICIENT.exec(term);
  return written ? [term.slice(written[0].length), numberOf(written[1] ?? written[2])] : [term, 1];
}

/** What a term can mean. `2A` is the species of that name, if there is one, before it is two of A. */
export function readTerm(term: string, names: Names, ids: readonly string[]): Result<Term[]> {
  if (term === '') return fail('Each side needs a species, and so does each "+".');
  const [name, coefficient] = splitTerm(term);
  const [whole, id] = [names(term), name === term ? undefined : names(name)];
  const meanings: Term[] = whole === undefined ? [] : [[whole, 1]];
  if (id !== undefined && coefficient > 0 && coefficient <= MAX_COEFFICIENT) meanings.push([id, coefficient]);
  if (meanings.length > 0) return ok(meanings);
  if (id !== undefined) return fail(`The coefficient of ${id} must be above 0 and at most ${MAX_COEFFICIENT}.`);
  if (/^\d+,\d/.test(term)) return fail(`The comma in "${term}" is ambiguous: use a decimal point.`);
  return fail(`"${name}" is not a species of this mechanism, which has ${ids.join(', ')}.`);
}

export function sideOf(terms: readonly Term[]): Side {
  const side = new Map<string, number>();
  for (const [id, coefficient] of terms) side.set(id, (side.get(id) ?? 0) + coefficient);
  return side;
}
