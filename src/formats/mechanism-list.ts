// A list of reactions, as lines or as rows, in the terms of `laws.reaction`.
import type { JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Equation, netCoefficient, parseEquation, type Side } from '../kernel/components/reaction/equation.ts';
import { hasArrow, speciesNamedIn } from '../kernel/components/reaction/equation-names.ts';
import { equationText } from '../kernel/components/reaction/equation-rename.ts';
import { parseFormula } from '../kernel/model/notation/formula.ts';
import { ELECTRON } from '../kernel/model/notation/signs.ts';
import { constantsOf, type Sheet } from './mechanism-constants.ts';
import { firstUnbalanced, type KnownFormulas, ownFormulas, standInFormulas } from './mechanism-formulas.ts';
import { stepsOfLines } from './mechanism-lines.ts';
import { decimalMarkOf } from './mechanism-numbers.ts';
import type { Draft, Remark } from './mechanism-remarks.ts';
import { inferRoles } from './mechanism-roles.ts';
import { stepsOfRows } from './mechanism-rows.ts';
import { plainText, type Step, splitArrowLabel } from './mechanism-steps.ts';

const MOST_LINES = 5000;

function asId(name: string): string {
  return name.replace(/[\s.]+/g, '_');
}

const LIGHT = / ?\+ ?h[vν](?![\p{L}\d])|(?<![\p{L}\d])h[vν] ?\+ ?/u;
const PACE =
  /\s[([]?((?:very )?(?:slow|fast|rapid)|rds|rate[- ](?:determining|limiting)|initiation|propagation|termination)(?: step| equilibrium)?[)\]]?$/i;

/** Light, an arrow's label and a remark such as (slow) stand in an equation but are no species. */
function withSpeciesAlone(step: Step, warnings: Remark[]): Step {
  const say = (message: string): string => {
    warnings.push({ line: step.line, path: '', message });
    return '';
  };
  const { plain, label } = splitArrowLabel(step.equation);
  if (label) say(`"${label}" on the arrow is not read.`);
  const equation = plain
    .replace(LIGHT, () => say('hν is taken as light, which is part of k and enters neither the rate nor the order.'))
    .replace(PACE, (whole, _, at, text) =>
      /[+>=→⇌]\s*$/.test(text.slice(0, at)) ? whole : say(`"${whole.trim()}" is not read.`),
    );
  return { ...step, equation };
}

function equationOf(
  { equation, line }: Step,
  names: readonly string[],
  { faults, warnings }: Sheet,
): Equation | undefined {
  const parsed = parseEquation(equation, names);
  if (!parsed.ok) {
    faults.push({ line, path: '', message: parsed.reason });
    return undefined;
  }
  const { reactants, products, reversible } = parsed.value;
  for (const name of [...reactants.keys(), ...products.keys()]) {
    if (hasArrow(name.replace(/(?<=\w)=(?=\w)/g, '')))
      faults.push({
        line,
        path: '',
        message: `"${name}" is no name of a species. Give each step a line of its own, with one arrow.`,
      });
    else if (/;|,\s|\s[-+]?\.?\d+(?![\d,]*-)|^\d+(?:,\d+)?\s/.test(name))
      faults.push({
        line,
        path: '',
        message: `"${name}" is no name of a species. Write a line as "A + B -> P; k = 0.02".`,
      });
    else if (name !== asId(name))
      warnings.push({ line, path: '', message: `"${name}" is taken as one species, ${asId(name)}.` });
  }
  const side = (terms: Side): Side => new Map([...terms].map(([name, count]) => [asId(name), count]));
  return { reactants: side(reactants), products: side(products), reversible };
}

/** A label names its reaction. One that is missing, a bare number or used before gives way to r1, r2 and so on. */
function reactionIds(steps: readonly Step[]): string[] {
  const ids = new Set<string>();
  steps.forEach(({ label = '' }, i) => {
    const name = asId(label.replace(/^[([]|[)\].:]+$/g, '').slice(0, 56)) || `${i + 1}`;
    const wanted = /^\d|^__proto__$/.test(name) ? `r${name}` : name;
    let id = wanted;
    for (let copy = 2; ids.has(id); copy++) id = `${wanted}_${copy}`;
    ids.add(id);
  });
  return [...ids];
}

/** It is never used up on balance, or it is first used beside a partner and comes back when that does not. */
function isCatalyst(id: string, equations: readonly Equation[]): boolean {
  if (equations.every((equation) => netCoefficient(equation, id) === 0)) return true;
  const first = equations.find((equation) => netCoefficient(equation, id) !== 0);
  const returns = equations.filter((equation) => netCoefficient(equation, id) > 0);
  if (!first || returns.includes(first) || first.reactants.size < 2) return false;
  const partners = [...first.reactants.keys()].filter((other) => other !== id);
  return returns.some(({ products }) => products.size > 1 && partners.every((other) => !products.has(other)));
}

function speciesOf(
  steps: readonly Step[],
  names: readonly string[],
  equations: readonly Equation[],
  sheet: Sheet,
  known?: KnownFormulas,
): JsonObject {
  const ids = [
    ...new Set(equations.flatMap(({ reactants, products }) => [...reactants.keys(), ...products.keys()])),
  ].filter((id) => id !== ELECTRON);
  const at = { line: steps[0].line, path: '' };
  const written = ids.map((id) => known?.formulas.get(id) ?? names.find((name) => asId(name) === id) ?? id);
  const own = ownFormulas(ids, written, equations);
  if (!own.ok && ids.some((id) => known?.real.includes(id))) {
    const strangers = ids.filter((_, i) => !parseFormula(written[i]).ok).join(', ');
    const message = strangers ? `No formula is known for ${strangers}. Add that to the substances first.` : own.reason;
    sheet.faults.push({ ...at, message });
    return {};
  }
  const formulas = own.ok ? own.value : standInFormulas(ids, equations)?.map((formula) => ({ formula }));
  if (!formulas) {
    const message =
      'No formulas can balance this reaction, with those before it: mass would appear or vanish. Add the species that is left out.';
    sheet.faults.push({ line: steps[firstUnbalanced(ids, equations)].line, path: '', message });
    return {};
  }
  const entries = ids.map((id) => ({ species_id: id, catalyst: isCatalyst(id, equations), observable_aliases: [] }));
  const roles = inferRoles(entries, equations);
  const list = (of: (i: number) => string): string => ids.map((id, i) => `${id} (${of(i)})`).join(', ');
  const chosen = own.ok
    ? `Each name is taken as its formula${known ? ', unless it is a known substance' : ''}.`
    : `${own.reason} These stand-ins balance, and set the molar masses: ${list((i) => formulas[i].formula)}.`;
  sheet.warnings.push(
    { ...at, message: chosen },
    { ...at, message: `Roles are assumed from position: ${list((i) => roles[i])}.` },
  );
  return Object.fromEntries(ids.map((id, i) => [id, { ...formulas[i], role: roles[i] }]));
}

export function draftOfList(written: string, known?: KnownFormulas): Draft {
  const refusal = (line: number, message: string): Draft => ({ faults: [{ line, path: '', message }], warnings: [] });
  const text = plainText(written);
  const lines = text.trimEnd().split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return refusal(lines.length, `A list of reactions has at most ${MOST_LINES} lines.`);
  // A table copied from a page has runs of spaces between its cells.
  const aligned = plainText(written.trimEnd().replace(/(?<=\S) {2,}/g, '\t'));
  const found = stepsOfRows(lines.join('\n')) ?? stepsOfRows(aligned) ?? stepsOfLines(lines);
  const { temperature, ...list } = { ...found, warnings: [...found.warnings] };
  const steps = found.steps.map((step) => withSpeciesAlone(step, list.warnings));
  if (steps.length > LIMITS.reactions)
    return refusal(steps[LIMITS.reactions].line, `A mechanism has at most ${LIMITS.reactions} reactions.`);
  if (steps.length + list.faults.length === 0)
    return refusal(1, 'No reaction is found. Write one as "A + B -> P; k = 0.02".');

  const names = speciesNamedIn(
    steps.map(({ equation }) => equation),
    LIMITS.species,
  );
  if (names.length > LIMITS.species)
    return refusal(steps[0].line, `A mechanism has at most ${LIMITS.species} species.`);

  const marks = steps.flatMap(({ values }) => values.map((value) => decimalMarkOf(value.text)));
  const decimalComma = list.decimalComma || (marks.includes(',') && !marks.includes('.'));
  const sheet: Sheet = { decimalComma, temperature, warnings: [...list.warnings], faults: [...list.faults] };
  const { warnings, faults } = sheet;
  const ids = reactionIds(steps);
  const read = steps.flatMap((step, i) => {
    const equation = equationOf(step, names, sheet);
    const constants = equation && constantsOf(step, equation, sheet);
    return constants ? [{ equation, entry: [ids[i], { equation: equationText(equation), ...constants }] }] : [];
  });
  if (faults.length > 0) return { faults, warnings: list.warnings };
  const species = speciesOf(
    steps,
    names,
    read.map(({ equation }) => equation),
    sheet,
    known,
  );
  if (faults.length > 0) return { faults, warnings: list.warnings };
  return {
    laws: { species, reactions: Object.fromEntries(read.map(({ entry }) => entry)) },
    lineOf: ([, id]) =>
      (steps[ids.indexOf(String(id))] ?? steps.find(({ equation }) => equation.includes(String(id))) ?? steps[0]).line,
    warnings,
  };
}
