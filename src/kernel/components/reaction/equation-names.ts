// Finds the species of equations that come with no list of them.

import { STATE } from '../../model/notation/signs.ts';
import { MAX_LENGTH } from './equation.ts';
import { ARROW } from './equation-grammar.ts';
import { namesOf, splitTerm } from './equation-terms.ts';

/** A plus parts terms, unless it is a charge: before another plus, a bracket, a lone digit or the end. */
const PLUS = / \+ |\+(?! ?(?:[+)}]|\((?:aq|[gls])\)|\d?(?:$| \+)))/;

export function hasArrow(text: string): boolean {
  return ARROW.test(text);
}

function namesIn(equation: string): string[] {
  const text = equation.slice(0, MAX_LENGTH).replace(/\s+/g, ' ').trim();
  // A name may hold "=", so the surest sign is the arrow: one with a head, and then one between spaces.
  const doubt = ({ 0: sign, index }: RegExpExecArray): number =>
    (/^=+$/.test(sign) ? 2 : 0) + (text[index - 1] === ' ' ? 0 : 1);
  const [arrow] = [...text.matchAll(new RegExp(ARROW, 'gu'))].sort((a, b) => doubt(a) - doubt(b));
  const sides = arrow ? [text.slice(0, arrow.index), text.slice(arrow.index + arrow[0].length)] : [];
  return sides
    .flatMap((side) => side.trim().split(PLUS))
    .map((written) => {
      const [name] = splitTerm(written.trim());
      // The 2 of 2-butanol is no coefficient.
      return /^[-,]/.test(name) ? written.trim() : name;
    })
    .filter(Boolean);
}

/** Each species once, as it is first spelt. A state such as (aq) stays only where it tells two species apart. */
export function speciesNamedIn(equations: readonly string[], most: number): string[] {
  const names = [...new Set(equations.flatMap(namesIn))].slice(0, 4 * most);
  const bare = (name: string): string => name.replace(STATE, '');
  const ids: string[] = [];
  for (const name of names) {
    const hasTwin = names.some((other) => other !== name && other !== bare(other) && bare(other) === bare(name));
    const id = hasTwin ? name : bare(name);
    if (namesOf(ids)(id) === undefined || (id !== bare(id) && !ids.includes(id))) ids.push(id);
  }
  return ids;
}
