// Reactions as the rows of a spreadsheet, under a header that names the columns and their units.
import Papa from 'papaparse';
import { hasArrow } from '../kernel/components/reaction/equation-names.ts';
import { decimalMarkOf } from './mechanism-numbers.ts';
import type { Remark } from './mechanism-remarks.ts';
import {
  bareUnit,
  type Heading,
  KNOWN_NAMES,
  readHeading,
  type Step,
  type StepList,
  splitTemperature,
  temperatureInProse,
  type Value,
} from './mechanism-steps.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const LABEL = /^(?:#|no\.?|nr\.?|number|id|name|label|step|(?:reaction|rxn|equation)(?:[ _]?(?:id|name|no\.?|#))?|)$/i;
const UNIT = /(?:^|[ _])units?\b/i;
const NO_VALUE = /^(?:[-—:]*|n\/?a|none)$/i;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export function rowsOf(text: string, delimiter: string): Row[] {
  let next = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' })
    .data.map((cells) => {
      const line = next;
      next += cells.join('').split('\n').length;
      return { line, cells: cells.map((cell) => cell.replace(/\s+/g, ' ').trim()) };
    })
    .filter(({ cells }) => !cells.every((cell) => NO_VALUE.test(cell)));
}

function isHeader({ cells }: Row): boolean {
  const rates = cells.filter((cell) => ['k', 'K', 'A'].includes(readHeading(cell)?.key ?? ''));
  return cells.length > 1 && rates.length > 0 && !cells.some((cell) => hasArrow(splitTemperature(cell).rest));
}

/** As a spreadsheet names it: C4. */
export function cellName(column: number, line: number): string {
  const letters = (n: number): string =>
    n < 0 ? '' : letters(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26));
  return `cell ${letters(column)}${line}`;
}

/** How a row gives its equation: in one cell, or as reactants and products. */
function equationReader(header: Row, body: readonly Row[]): { columns: number[]; of: (row: Row) => string } {
  const columnOf = (name: RegExp): number => header.cells.findIndex((cell) => name.test(cell));
  const [left, right] = [columnOf(/^reactants?$/i), columnOf(/^products?$/i)];
  const arrows = header.cells.map((_, i) => body.filter(({ cells }) => hasArrow(cells[i] ?? '')).length);
  const most = arrows.reduce((best, count, i) => (count > arrows[best] ? i : best), 0);
  if (left < 0 || right < 0) return { columns: [most], of: ({ cells }) => cells[most] ?? '' };
  const backward = header.cells.flatMap((cell, i) => (/K|_back/.test(readHeading(cell)?.key ?? '') ? [i] : []));
  const between = most === left + 1 && arrows[most] > 0;
  const arrow = ({ cells }: Row): string =>
    (between && cells[most]) || (backward.some((i) => !NO_VALUE.test(cells[i] ?? '')) ? '<=>' : '=>');
  return {
    columns: [left, right, ...(between ? [most] : [])],
    of: (row) => (row.cells[left] || row.cells[right] ? `${row.cells[left]} ${arrow(row)} ${row.cells[right]}` : ''),
  };
}

function stepsOfTable(above: readonly Row[], [header, ...body]: readonly Row[], delimiter: string): StepList {
  const [warnings, faults]: Remark[][] = [[], []];
  const equation = equationReader(header, body);
  const [first] = body;
  const hasUnitRow = first && !hasArrow(equation.of(first)) && !first.cells.some((cell) => /^-?[\d.,]+$/.test(cell));
  const headings = header.cells.map((cell, i): Heading | undefined => {
    const heading = equation.columns.includes(i) || UNIT.test(cell) ? undefined : readHeading(cell);
    return heading && { ...heading, unit: (hasUnitRow && bareUnit(first.cells[i] ?? '')) || heading.unit };
  });
  const isUnit = (i: number): boolean => UNIT.test(header.cells[i] ?? '') && !!headings[i - 1];
  const isFree = (i: number): boolean => !equation.columns.includes(i) && !headings[i] && !isUnit(i);
  const filled = (i: number): boolean => body.some(({ cells }) => cells[i]);
  const label = header.cells.findIndex(
    (cell, i) => isFree(i) && LABEL.test(cell) && filled(i) && (cell || i < equation.columns[0]),
  );
  header.cells.forEach((cell, i) => {
    if (!isFree(i) || i === label || !filled(i)) return;
    const message = `The column "${cell}" is not read. A column of values is headed ${KNOWN_NAMES}.`;
    warnings.push({ line: header.line, path: cellName(i, header.line), message });
  });

  const steps = body.slice(hasUnitRow ? 1 : 0).flatMap((row): Step[] => {
    const { line, cells } = row;
    const values = headings.flatMap((heading, i): Value[] => {
      if (!heading || NO_VALUE.test(cells[i] ?? '')) return [];
      const { rest, temperature = heading.temperature } = splitTemperature(cells[i]);
      const unit = (isUnit(i + 1) && bareUnit(cells[i + 1] ?? '')) || heading.unit;
      return [{ ...heading, unit, temperature, line, path: cellName(i, line), text: rest }];
    });
    const repeatsHeader = cells.join() === header.cells.join();
    if (repeatsHeader || /^(?:#|\/\/)(?!\d)/.test(cells[0])) return [];
    if (!hasArrow(equation.of(row)) && values.length === 0) {
      warnings.push({ line, path: '', message: 'This row holds no reaction, and is not read.' });
      return [];
    }
    if (!hasArrow(equation.of(row))) {
      const message = 'This row has values but no equation, such as "A -> P". Add one, or remove the row.';
      faults.push({ line, path: cellName(equation.columns[0], line), message });
      return [];
    }
    if (cells.slice(header.cells.length).some(Boolean)) {
      const hint = delimiter === ',' ? ' A decimal comma needs quotes round its number.' : '';
      faults.push({ line, path: '', message: `This row has more cells than the header.${hint}` });
    }
    return [{ line, label: cells[label] || undefined, equation: equation.of(row), values }];
  });

  const marks = steps.flatMap(({ values }) => values.map(({ text }) => decimalMarkOf(text)));
  return {
    steps,
    temperature: above.map(({ line, cells }) => temperatureInProse(cells.join(' '), line)).find(Boolean),
    decimalComma: delimiter === ';' && !marks.includes('.'),
    warnings,
    faults,
  };
}

/** The last header before the first reaction: a title above it may look like one. */
function headerIn(rows: readonly Row[]): number {
  const first = rows.findIndex(isHeader);
  const firstStep = rows.findIndex(
    ({ cells }, i) => i > first && cells.some((cell) => /^-?[\d.,]+/.test(cell) || hasArrow(cell)),
  );
  const namesItsValues = rows.some(({ cells }) => cells.some(hasArrow) && /(?:^|\s)k\w? ?= ?\d/.test(cells.join(' ')));
  return first < 0 || firstStep < 0 || namesItsValues ? -1 : rows.slice(0, firstStep).findLastIndex(isHeader);
}

/** Undefined if the text has no header. The delimiter is the first that parts both the header and a row. */
export function stepsOfRows(text: string): StepList | undefined {
  const tables = DELIMITERS.filter((delimiter) => text.includes(delimiter)).flatMap((delimiter) => {
    const rows = rowsOf(text, delimiter);
    const at = headerIn(rows);
    return at < 0 ? [] : [{ delimiter, above: rows.slice(0, at), rows: rows.slice(at) }];
  });
  const table = tables.find(({ rows }) => rows.slice(1).some(({ cells }) => cells.length > 1));
  return table && stepsOfTable(table.above, table.rows, table.delimiter);
}
