import { type Cell, toCsv } from '../../formats/csv.ts';
import { download } from './download.ts';

/** The byte-order mark makes Excel read units such as °C as UTF-8. */
export function downloadCsv(name: string, header: readonly string[], rows: readonly (readonly Cell[])[]): void {
  download(
    name.endsWith('.csv') ? name : `${name}.csv`,
    new Blob(['\uFEFF', toCsv(header, rows)], { type: 'text/csv' }),
  );
}
