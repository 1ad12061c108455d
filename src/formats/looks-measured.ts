const DOCUMENT = /^\s*[{]|schema_version|operation["']?:|^(?:components|species|reactions):/m;
const TIME_HEADING = /(?:^|[\t;,|])[ "\uFEFF]*(?:[\w ]{0,20}(?:[Tt]ime|TIME)(?:\b|_)|t[ "]*(?:[([/_\t;,|]|$))/m;
const TWO_NUMBERS = /(?:^|[\t;,|])[ "]*\d[\d.:eE+-]*[ "]*[\t;,| ][\t;,| "]*-?\d/;
const EQUATION_OR_LIST = /[=>→⇌[{]/;
const START_CHARACTERS = 5000;

/** Whether dropped or pasted text is meant as concentrations against time. Its reader says what is wrong with it. */
export function looksMeasured(text: string): boolean {
  const start = text.slice(0, START_CHARACTERS);
  const isRow = (line: string): boolean => TWO_NUMBERS.test(line) && !EQUATION_OR_LIST.test(line);
  return !DOCUMENT.test(start) && TIME_HEADING.test(start) && start.split(/[\r\n]/).some(isRow);
}
