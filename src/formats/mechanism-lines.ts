// Reactions as lines of a paper or a notebook: `R1: A + B -> P; k = 0.02 L/mol/s at 25 °C; Ea = 45 kJ/mol`.
import { hasArrow } from '../kernel/components/reaction/equation-names.ts';
import type { Remark } from './mechanism-remarks.ts';
import {
  KNOWN_NAMES,
  OPERATOR,
  readHeading,
  type Step,
  type StepList,
  splitArrowLabel,
  splitTemperature,
  temperatureInProse,
  type Value,
} from './mechanism-steps.ts';

const LONGEST_LINE = 2000;
const COMMENT = /^\s*(?:[#%!]|\/\/|```|sep=).*|\s(?:[#!]|\/\/|%\s).*/;
const BULLET = /^(?:[-*•]\s+)?/;
const LABEL =
  /^(?:[([](\w{1,8})[)\]][.:]?\s|(\w{1,8})(?:\)|\.(?=\s))|([\p{L}\d][\p{L}\d _.-]{0,40}):(?!:)|(\w{1,8})\t(?=[\p{L}\d])|([Rr]\d+\w?) (?=[\p{L}\d]))\s*/u;
/** A separator, or the start of a number that can be no coefficient. The comma of 1,3-diene or of 0,5 O2 is neither. */
const AFTER_EQUATION =
  /[;"|]|, |(?<!(?:^|[\s+>])\d+),(?![\d,]+-\p{L})|\t(?=[-\d.,eE]+(?:\t|$))|(?<![+>=\s])\s(?=\d*\.\d+(?:[eE]-?\d+)?\s*$)/u;
const HEADER = /(?:^|[\t;,|] ?)(?:reaction|equation)s? ?[\t;,|]/i;
const TRAILING_LABEL = /\s[([]([Rr]?\d+\w?)[)\]]$/;

/** A name with any remarks in brackets, then `=` or `:`, before a number. */
const NAME = new RegExp(
  String.raw`(?<=^|[\s,;([|"])(?<!(?:at|@) )(${OPERATOR}(?:(?:[Rr]ate|[Aa]ctivation|[Ee]quilibrium|[Dd]elta|Δ) )?(?:\[\w+\]|[\p{L}∆\\$])[^\s,;=:()[\]"]{0,24}(?:,[fr]\w*)?` +
    String.raw`(?: ?[([][^()[\]]{1,30}[)\]]| ?(?:at |@ ?)(?:T ?= ?)?[-\d][\d.,]* ?[^\s=:]{1,4}){0,2})(?: ?[=:≈]\s*|(?<=[\s,;](?:k[fr]?|Ea)) )(?=[-+~(]? ?\.?\d)`,
  'gu',
);

/** Drops what parts a value from its neighbours, and any bracket that does not close inside it. */
function trimmed(text: string): string {
  const bare = text.replace(/^[\s,;:|"]+|(?<![\s,;:|"([])(?:[\s,;:|"([]|\s(?:and|with|where)\b|\.$)+$/g, '');
  return bare.split(/[)\]]/).length > bare.split(/[([]/).length ? bare.replace(/[)\]]$/, '').trim() : bare;
}

function labelled(line: string): { readonly label?: string; readonly rest: string } {
  const found = LABEL.exec(line);
  return { label: found?.slice(1).find(Boolean), rest: line.slice(found?.[0].length) };
}

/** `A = 2 P; k = 1` opens with an equation, and `A = 2e7 1/s; Ea = 50 kJ/mol` with a value. */
function opensWithValue(text: string, first: RegExpExecArray | undefined): boolean {
  if (first?.index !== 0 || !readHeading(first[1]) || hasArrow(text.replace(/=(?!>)/g, ''))) return false;
  return (
    first[1].startsWith('k') || !/^\d\d? ?(?![KJLM]\b)\p{Lu}\w*\s*(?:[+,;]|\sk)/u.test(text.slice(first[0].length))
  );
}

interface Reading {
  readonly steps: Step[];
  readonly warnings: Remark[];
  readonly faults: Remark[];
  temperature?: Value;
  /** The line of a table's header in which no rate constant was found. */
  unreadHeader?: number;
}

function notRead(line: number, text: string, hint = ''): Remark {
  return { line, path: '', message: `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}" is not read.${hint}` };
}

function valuesIn(
  text: string,
  names: readonly RegExpExecArray[],
  line: number,
  { warnings, faults }: Reading,
): Value[] {
  return names.flatMap((name, i) => {
    const written = trimmed(text.slice(name.index + name[0].length, names[i + 1]?.index));
    const heading = readHeading(name[1]);
    if (!heading) {
      warnings.push({ ...notRead(line, `${name[1]} = ${written}`, ` Use ${KNOWN_NAMES}.`), path: name[1] });
      return [];
    }
    const { rest, temperature = heading.temperature } =
      heading.key === 'T' ? { rest: written } : splitTemperature(written);
    const [value, ...others] = rest.split(/[;\t]|,(?= ?\D)| (?=[([](?:\d+\]|(?:[Rr]ef|see|from)\b|\p{Lu}\p{Ll}{2}))/u);
    for (const other of others.map(trimmed).filter(Boolean)) {
      if (hasArrow(other.replace(/=(?!>)/g, '')))
        faults.push({ line, path: '', message: `Put "${other}" on a line of its own.` });
      else warnings.push(notRead(line, other));
    }
    return [{ ...heading, temperature, line, path: name[1], text: trimmed(value).replace(TRAILING_LABEL, '') }];
  });
}

/** A value on a line of its own belongs to the step that its index names, or else to the last one. */
function place(value: Value, reading: Reading, alone: boolean): void {
  const { steps } = reading;
  const numbered = value.index
    ? (steps.find(({ index }) => index === value.index) ??
      steps.find(({ label }) => label?.replace(/\D/g, '') === value.index))
    : undefined;
  const named = numbered ?? steps[Number(value.index) - 1];
  const step = named ?? steps.at(-1);
  if (value.index && step && !named) {
    const message = `No reaction has the number ${value.index}, so this is taken for the one on line ${step.line}.`;
    reading.warnings.push({ line: value.line, path: value.path, message });
  }
  const forAll = !step || (alone && steps.every(({ values }) => values.every(({ key }) => key !== 'T')));
  if (value.key === 'T' && forAll && !reading.temperature) reading.temperature = value;
  else if (step) step.values.push(value);
  else if (value.key === 'n') reading.warnings.push(notRead(value.line, `n = ${value.text}`));
  else reading.faults.push({ ...value, message: 'No reaction stands before this value.' });
}

function isRate([, name]: RegExpExecArray): boolean {
  return /^[kA]/.test(readHeading(name)?.key ?? '');
}

/** A line that holds no reaction, such as a title. It may give the temperature of all. */
function readProse(text: string, line: number, reading: Reading): void {
  const temperature = temperatureInProse(text, line);
  if (temperature && reading.temperature && temperature.text !== reading.temperature.text) {
    const hint = ` The temperature on line ${reading.temperature.line} holds for all. Write "at ${temperature.text}" beside each value that differs.`;
    reading.warnings.push(notRead(line, text, hint));
  }
  reading.temperature ??= temperature;
  if (HEADER.test(text)) reading.unreadHeader = line;
  if ([...text.matchAll(NAME)].some(isRate)) {
    const message = 'Write the equation first, with an arrow, and then the values, as "A -> P; k = 0.01".';
    reading.faults.push({ line, path: '', message });
  } else if (!temperature && !text.endsWith(':'))
    reading.warnings.push(notRead(line, text, ' It has no reaction arrow.'));
}

/** What stands after an equation with no name: one number is k. */
function unnamedValues(parts: readonly string[], line: number, hasRate: boolean, reading: Reading): Value[] {
  const numbers = parts.filter((part) => /^[-+]?\.?\d/.test(part));
  for (const part of parts.filter((other) => !numbers.includes(other))) reading.warnings.push(notRead(line, part));
  if (numbers.length > 0 && reading.unreadHeader) {
    const message = `The header on line ${reading.unreadHeader} names no rate constant. Head its column as "k (1/s)".`;
    reading.faults.push({ line, path: '', message });
    return [];
  }
  if (numbers.length === 1 && !hasRate) {
    reading.warnings.push({ line, path: '', message: 'A number with no name is taken as k.' });
    return [{ key: 'k', line, path: '', text: numbers[0] }];
  }
  const message = `It is unclear what is meant by ${numbers.join(' and ')}. Name each value, as "k = 0.01", or put a header such as "Reaction, k (1/s), Ea (kJ/mol)" above the rows.`;
  if (numbers.length > 0) reading.faults.push({ line, path: '', message });
  return [];
}

/** A name such as k2 on an arrow says which constants are the step's. Anything else there moves among the values. */
function withPlainArrow(written: string): { readonly written: string; readonly index?: string } {
  const { plain, label } = splitArrowLabel(written);
  if (label === undefined) return { written };
  return /^k[^=:]*$/.test(label)
    ? { written: plain, index: /\d+/.exec(label)?.[0] }
    : { written: `${plain}; ${label}` };
}

function readLine(whole: string, line: number, reading: Reading): void {
  const { written, index } = withPlainArrow(whole);
  const unlabelled = opensWithValue(written, [...written.matchAll(NAME)][0]);
  const { label, rest: text } = unlabelled ? { rest: written } : labelled(written);
  const names = [...text.matchAll(NAME)];
  if (opensWithValue(text, names[0])) {
    const values = valuesIn(text, names, line, reading);
    for (const value of values) place({ index: label?.replace(/\D/g, ''), ...value }, reading, names.length === 1);
    return;
  }
  const after = names.filter(({ index }) => hasArrow(text.slice(0, index)));
  const { rest, temperature } = splitTemperature(text.slice(0, after[0]?.index));
  const [first = '', ...others] = rest.split(AFTER_EQUATION).map(trimmed).filter(Boolean);
  // In "pH = 7" the equals sign is no arrow.
  if (!hasArrow(first) || (names[0] !== after[0] && !after.some(isRate))) {
    readProse(written, line, reading);
    return;
  }
  const values = [...unnamedValues(others, line, after.some(isRate), reading), ...valuesIn(text, after, line, reading)];
  if (temperature) values.push({ key: 'T', line, path: '', text: temperature });
  const equation = first.replace(TRAILING_LABEL, '').replaceAll('\t', ' ').trim();
  reading.steps.push({ line, label: label ?? TRAILING_LABEL.exec(first)?.[1], index, equation, values });
}

/** Steps that open with 1, 2, 3 and a space are numbered: those are not their coefficients. */
function unnumbered(reading: Reading): Step[] {
  const { steps, warnings } = reading;
  if (steps.length < 2 || !steps.every(({ label, equation }, i) => !label && equation.startsWith(`${i + 1} `)))
    return steps;
  const message = 'The numbers that open the lines are taken to count them, and not as coefficients.';
  warnings.push({ line: steps[0].line, path: '', message });
  return steps.map((step, i) => ({ ...step, label: `${i + 1}`, equation: step.equation.replace(/^\d+ /, '') }));
}

export function stepsOfLines(lines: readonly string[]): StepList {
  const reading: Reading = { steps: [], warnings: [], faults: [] };
  lines.forEach((whole, i) => {
    if (whole.length > LONGEST_LINE) {
      reading.faults.push({ line: i + 1, path: '', message: `A line has at most ${LONGEST_LINE} characters.` });
      return;
    }
    const written = whole
      .replace(COMMENT, '')
      .replace(/^[\s"]+|(?<![\s"])[\s"]+$/g, '')
      .replace(BULLET, '');
    if (/[\p{L}\d]/u.test(written)) readLine(written, i + 1, reading);
    else if (reading.steps.length === 0 && !hasArrow(whole.replaceAll('= ', '')))
      reading.temperature ??= temperatureInProse(whole, i + 1);
  });
  return { ...reading, steps: unnumbered(reading) };
}
