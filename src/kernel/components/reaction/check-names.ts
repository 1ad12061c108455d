// Names in a mechanism that are no substance of the world, and what was likely meant.
import type { Json, JsonPath } from '../../../contract/json.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { Fault } from '../../model/kind.ts';
import { nearMiss } from '../../model/near-miss.ts';
import { TABLE } from '../substances/table.ts';
import { invalid, mended, mentions } from './check.ts';
import { parseEquation } from './equation.ts';
import { speciesNamedIn } from './equation-names.ts';
import { renameInEquation } from './equation-rename.ts';
import { namesOf } from './equation-terms.ts';
import { parseFormula } from './formula.ts';
import type { Step } from './section.ts';

/** The row of the table that alone has this formula, as water has H2O. */
function rowWithFormula(name: string): string | undefined {
  const rows = [...TABLE].filter(([, { formula }]) => formula === name);
  return rows.length === 1 ? rows[0][0] : undefined;
}

/** `respelt` gives the value at `at` with another name in the place of this one. */
export function unknownSubstance(
  name: string,
  at: JsonPath,
  ids: readonly string[],
  respelt?: (meant: string) => Json,
): Fault {
  const problem = `"${name}" is neither in laws.substances nor in the bundled table.`;
  const isFormula = /[A-Z].*[A-Z\d+-]/.test(name) && parseFormula(name).ok;
  const meant = isFormula ? rowWithFormula(name) : nearMiss(name, [...ids, ...TABLE.keys()]);
  if (meant) {
    const fault = invalid(at, `${problem} Did you mean "${meant}"?`);
    return respelt ? mended(fault, `Change to "${meant}"`, respelt(meant)) : fault;
  }
  const fault = invalid(at, `${problem} Declare it there with its formula.`);
  const edits = [{ at: ['laws', 'substances', name], value: { formula: name } }];
  return isFormula ? { ...fault, fixes: [{ title: `Declare ${name}`, edits }] } : fault;
}

function equationFaults(equation: string, at: JsonPath, ids: readonly string[]): Fault[] {
  const read = parseEquation(equation, ids);
  if (read.ok) return [];
  const idOf = namesOf(ids);
  const unknown = speciesNamedIn([equation], LIMITS.species).filter((name) => idOf(name) === undefined);
  const all = [...ids, ...unknown];
  if (unknown.some((name) => /[=<>→⇌]|^\d+,\d+ /.test(name)) || !parseEquation(equation, all).ok)
    return [invalid(at, read.reason)];
  return unknown.map((name) =>
    unknownSubstance(name, at, ids, (meant) => renameInEquation(equation, all, name, meant)),
  );
}

export function nameFaults(step: Step, at: JsonPath, ids: readonly string[]): Fault[] {
  return [
    ...equationFaults(step.equation, [...at, 'equation'], ids),
    ...mentions(step)
      .filter(([name]) => !ids.includes(name))
      .map(([name, place]) => unknownSubstance(name, [...at, ...place], ids)),
  ];
}
