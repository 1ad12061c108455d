// Finds the header and the rows of a table of measurements, and reads its cells as numbers.
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { suggestion } from '../kernel/model/near-miss.ts';
import { type Heading, headingReader, isConcentrationUnit, isTimeUnit, seriesOf } from './measurement-headings.ts';
import { concentrationUnitsIn, type Mention, temperaturesIn } from './measurement-titles.ts';
import { decimalMarkOf, readPrinted } from './mechanism-numbers.ts';
import { cellName, type Row, rowsOf } from './mechanism-rows.ts';
import { bareUnit } from './mechanism-steps.ts';

export type Column = Heading & { readonly index: number; readonly text: string };

export interface Sheet {
  readonly header: Row;
  /** Those that are used. Exactly one is the time. */
  readonly columns: readonly Column[];
  readonly body: readonly Row[];
  readonly notes: readonly string[];
  /** Those that the text above the numbers names, in K. */
  readonly titleTemperatures: readonly Mention<number>[];
  readonly decimalComma: boolean;
}

/** What is wrong with a table. It is thrown within the reader only. */
export class CellFault extends Error {
  constructor(row: Row, column: number, message: string) {
    super(`${capitalCell(row, column)}: ${message}`);
  }
}

export function capitalCell({ line }: Row, column: number): string {
  return cellName(column, line).replace(/^c/, 'C');
}

const DELIMITERS = ['\t', ';', ',', '|', ' '];
const HEADER_WITHIN_LINES = 100;
const MISSING =
  /^(?:[-–—−.?]*|#?n\.? ?\/?a\.?|n\.? ?\/?[dm]\.?|nan|null|none|missing|not (?:measured|determined|detected))$/i;
const NUMERIC = /^[-+−–~≈<>(]? ?[.,]?\d/;

export function cellOf({ cells }: Row, { index }: Pick<Column, 'index'>): string | undefined {
  const cell = cells[index] ?? '';
  return MISSING.test(cell) ? undefined : cell;
}

/** Spaces part cells, but for those inside brackets and before a unit. */
function split(text: string, delimiter: string): Row[] {
  if (delimiter !== ' ') return rowsOf(text, delimiter);
  const cell = /(?:\([^()\n]{0,40}\)|[^\s(]| ?\/ | (?=[([])(?!\[\p{Lu}[^/\]]*\])|\()+/gu;
  const lines = text.split('\n').map((line) => line.match(cell)?.join('\t') ?? '');
  return rowsOf(lines.join('\n'), '\t');
}

/** The row, under any delimiter, that names the most of a time and species. */
function findHeader(text: string, read: (text: string) => Heading): { line: number; delimiter: string } | undefined {
  const start = text.split('\n', HEADER_WITHIN_LINES).join('\n');
  let [best, most]: [{ line: number; delimiter: string } | undefined, number] = [undefined, 0];
  for (const delimiter of DELIMITERS) {
    const rows = split(start, delimiter);
    for (const [at, { line, cells }] of rows.entries()) {
      const hasNumbers = rows.slice(at + 1, at + 4).some((row) => row.cells.length > 1 && row.cells.some(isNumeric));
      if (cells.length < 2 || !hasNumbers || cells.every(isNumeric)) continue;
      const roles = cells.slice(0, LIMITS.tableColumns).map((cell) => read(cell).role);
      const score = roles.filter((role) => role === 'reading').length + (roles.includes('time') ? 1.5 : 0);
      if (score > most) [best, most] = [{ line, delimiter }, score];
    }
    if (most >= 2.5 && delimiter === '|') break;
  }
  return best;
}

function isNumeric(cell: string): boolean {
  return NUMERIC.test(cell);
}

/** Not `45 °C` or `2nd run`, which head the rows of another experiment. */
function isTime(cell: string): boolean {
  const read = readPrinted(cell, false);
  return isNumeric(cell) && (!read.ok || !read.value.unit || cell.includes(':') || isTimeUnit(read.value.unit));
}

/** The header's cells, with the units of a row of them under it. */
function withUnitRow(
  header: Row,
  [next, ...rest]: readonly Row[],
  read: (text: string) => Heading,
): [titles: readonly string[], body: Row[]] {
  const units = next.cells.map((cell) => (MISSING.test(cell) ? undefined : bareUnit(cell)));
  if (next.cells.some(isNumeric) || !units.some((unit) => unit && (isTimeUnit(unit) || isConcentrationUnit(unit))))
    return [header.cells, [next, ...rest]];
  const isNew = (cell: string, unit?: string): boolean => unit !== undefined && read(cell).unit !== unit;
  return [header.cells.map((cell, i) => (isNew(cell, units[i]) ? `${cell} (${units[i]})` : cell)), rest];
}

/** Text above the first row of numbers and under the last is left out. Between them it may mean another experiment. */
function numberRows(rows: readonly Row[], columns: readonly Column[]): Row[] {
  const hasNumbers = (row: Row): boolean =>
    columns.some((column) => (column.role === 'time' ? isTime : isNumeric)(cellOf(row, column) ?? ''));
  const kept = rows.filter(({ cells }) => !/^#(?!n\/a|[a-z/0]+[!?]|\d+$)/i.test(cells[0]));
  const body = kept.slice(kept.findIndex(hasNumbers), kept.findLastIndex(hasNumbers) + 1);
  const prose = body.find((row) => !hasNumbers(row) && row.cells.some((cell) => !MISSING.test(cell)));
  if (!prose) return body;
  const at = prose.cells.findIndex((cell) => !MISSING.test(cell));
  const advice = 'Keep one header, and tell experiments apart by columns such as "Run", "T (°C)" and "A0 (mol/L)".';
  throw new CellFault(prose, at, `"${prose.cells[at]}" stands among the rows of numbers. ${advice}`);
}

function checkColumns(header: Row, columns: readonly Column[], ids: readonly string[]): void {
  const seen = new Map<string, Column>();
  for (const column of columns) {
    const { index, text, role } = column;
    if (role === 'unknown') {
      const hint = suggestion(text.replace(/ ?[([/].*/, '') || text, ids);
      const advice = 'To leave the column out, put # before its heading.';
      throw new CellFault(header, index, `"${text}" is not a time or a species of this mechanism. ${hint} ${advice}`);
    }
    const key = 'species' in column ? `${role} ${seriesOf(column)}` : role;
    const earlier = seen.get(key);
    if (earlier) {
      const advice =
        'species' in column && role !== 'initial'
          ? `Tell them apart as "${column.species} at 40 °C" or "${column.species} rep 2", or put # before one to leave it out.`
          : 'Put experiments under each other, with a column "Run", or put # before one heading to leave it out.';
      const other = cellName(earlier.index, header.line);
      throw new CellFault(header, index, `"${text}" gives the same as "${earlier.text}" in ${other}. ${advice}`);
    }
    seen.set(key, column);
  }
  const first = header.cells.findIndex(Boolean);
  if (!seen.has('time'))
    throw new CellFault(header, first, 'No column is a time. Head one as "Time (min)" or "t [s]".');
  if (!columns.some(({ role }) => role === 'reading'))
    throw new CellFault(header, first, `No column has readings of a species. The species are ${ids.join(', ')}.`);
}

/** Readings with no unit of their own have the one that a title or a footnote gives. */
function withTitleUnit(
  columns: readonly Column[],
  around: readonly Row[],
): [columns: readonly Column[], notes: string[]] {
  const isBare = ({ role, unit }: Column): boolean => !unit && (role === 'reading' || role === 'initial');
  const [unit, other] = columns.some(isBare) ? concentrationUnitsIn(around) : [];
  if (!unit) return [columns, []];
  if (other) {
    const fault = `This gives ${other.value}, and row ${unit.row.line} gives ${unit.value}. Put the unit in each heading.`;
    throw new CellFault(other.row, other.row.cells.findIndex(Boolean), fault);
  }
  return [
    columns.map((column) => (isBare(column) ? { ...column, unit: unit.value } : column)),
    [`Concentrations with no unit are in ${unit.value}, as row ${unit.row.line} says.`],
  ];
}

export function readSheet(written: string, ids: readonly string[]): Result<Sheet> {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') return fail('The table is empty.');
  if (text.includes('\0')) return fail('This is not UTF-8 text. Save the table as CSV in UTF-8.');
  const read = headingReader(ids);
  const found = findHeader(text, read);
  if (!found) {
    const wanted = `a time with its unit and the species that were measured, as "Time (min), ${ids[0]} (mol/L)"`;
    return fail(`There is no header above rows of numbers. It names ${wanted}.`);
  }
  const lines = split(text, found.delimiter);
  const [header, ...below] = lines.filter(({ line }) => line >= found.line);
  if (header.cells.findLastIndex(Boolean) >= LIMITS.tableColumns)
    return fail(`The table has more than the limit of ${LIMITS.tableColumns} columns.`);
  const [titles, rows] = withUnitRow(header, below, read);
  const all = titles.flatMap((title, index): Column[] => (title ? [{ ...read(title), index, text: title }] : []));
  const quantities = all.filter(({ role }) => role === 'time' || role === 'reading');
  const body = numberRows(rows, quantities);

  const first = titles.findIndex(Boolean);
  for (const row of body) {
    const stray = row.cells.findIndex((cell, i) => i > first && !titles[i] && isNumeric(cell));
    const cause = found.delimiter === ',' ? ' With decimal commas, part the cells by semicolons or tabs.' : '';
    if (stray >= 0) throw new CellFault(row, stray, `"${row.cells[stray]}" has no heading above it.${cause}`);
  }
  const isIdle = (column: Column): boolean =>
    column.role === 'remark' ||
    !body.some((row) => (column.role === 'unknown' ? isNumeric(cellOf(row, column) ?? '') : cellOf(row, column)));
  const used = all.filter((column) => !isIdle(column));
  checkColumns(header, used, ids);

  const [top, bottom] = [body[0].line, body[body.length - 1].line];
  const above = [
    ...lines.slice(0, lines.indexOf(header)),
    ...rows.filter(({ line }) => line < top).slice(0, HEADER_WITHIN_LINES),
  ];
  const under = rows.filter(({ line }) => line > bottom).slice(0, HEADER_WITHIN_LINES);
  const [columns, unitNotes] = withTitleUnit(used, [...above, ...under]);
  const titleTemperatures = temperaturesIn(above, read);

  const idle = all.filter(isIdle).map((column) => `"${column.text}"`);
  const marks = new Set(body.flatMap((row) => columns.map((column) => decimalMarkOf(cellOf(row, column) ?? ''))));
  const decimalComma = marks.has(',') || (!marks.has('.') && found.delimiter === ';');
  const notes = [...(idle.length > 0 ? [`Not used: ${idle.join(', ')}.`] : []), ...unitNotes];
  return ok({ header, columns, body, decimalComma, notes, titleTemperatures });
}

/** The number in a cell, with its own unit or else its column's. `undefined` if it is blank. */
export function quantityAt(sheet: Sheet, row: Row, column: Column): { value: number; unit?: string } | undefined {
  const cell = cellOf(row, column);
  if (cell === undefined) return undefined;
  const read = readPrinted(cell.replace(/[−–]/g, '-').replace(/^([-+]?),/, '$10,'), sheet.decimalComma);
  if (read.ok) return { value: read.value.value, unit: read.value.unit ?? column.unit };
  throw new CellFault(
    row,
    column.index,
    `${read.reason}${/^[-+]?\d/.test(cell) ? '' : ' Write one, or leave it empty.'}`,
  );
}
