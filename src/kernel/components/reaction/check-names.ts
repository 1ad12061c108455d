// Names in a mechanism that are no substance of the world, and what was likely meant.
import type { Json, JsonPath } from '../../../contract/json.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { Fault } from '../../model/draft.ts';
import { parseFormula } from '../../model/notation/formula.ts';
import { likelySubstance, unknownSubstance } from '../shared/substance-names.ts';
import { invalid, mended, mentions } from './check.ts';
import { parseEquation } from './equation.ts';
import { speciesNamedIn } from './equation-names.ts';
import { renameInEquation } from './equation-rename.ts';
import { namesOf } from './equation-terms.ts';
import type { Step } from './section.ts';

/** `respelt` gives the value at `at` with another name in the place of this one. */
export function substanceFault(
  name: string,
  at: JsonPath,
  ids: readonly string[],
  respelt?: (meant: string) => Json,
): Fault {
  const species = ids.map((id) => ({ id }));
  const fault = invalid(at, unknownSubstance(name, species));
  const meant = likelySubstance(name, species);
  const changes = meant && respelt ? (mended(fault, `Change to "${meant}"`, respelt(meant)).fixes ?? []) : [];
  const declaration = {
    title: `Declare ${name}`,
    edits: [{ at: ['laws', 'substances', name], value: { formula: name } }],
  };
  // A lone letter such as B or P is more likely a label than an element.
  const isFormula = name.length > 1 && parseFormula(name).ok;
  return { ...fault, fixes: [...changes, ...(isFormula ? [declaration] : [])] };
}

function equationFaults(equation: string, at: JsonPath, ids: readonly string[]): Fault[] {
  const read = parseEquation(equation, ids);
  if (read.ok) return [];
  const idOf = namesOf(ids);
  const unknown = speciesNamedIn([equation], LIMITS.species).filter((name) => idOf(name) === undefined);
  const all = [...ids, ...unknown];
  if (unknown.some((name) => /[=<>→⇌]|^\d+,\d+ /.test(name)) || !parseEquation(equation, all).ok)
    return [invalid(at, read.reason)];
  return unknown.map((name) => substanceFault(name, at, ids, (meant) => renameInEquation(equation, all, name, meant)));
}

export function nameFaults(step: Step, at: JsonPath, ids: readonly string[]): Fault[] {
  return [
    ...equationFaults(step.equation, [...at, 'equation'], ids),
    ...mentions(step)
      .filter(([name]) => !ids.includes(name))
      .map(([name, place]) => substanceFault(name, [...at, ...place], ids)),
  ];
}
