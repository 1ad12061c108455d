import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

/** Numbers keep every digit. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return csvRows([header, ...rows]);
}
