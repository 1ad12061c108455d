// What the text round a table says of all of it: `Hydrolysis at 40 °C`, `Concentrations in mM`.
import { type Heading, isConcentrationUnit, kelvinOf } from './measurement-headings.ts';
import type { Row } from './mechanism-rows.ts';
import { bareUnit, splitTemperature, temperatureInProse } from './mechanism-steps.ts';

export interface Mention<Value> {
  readonly value: Value;
  readonly row: Row;
}

const LONGEST_TITLE = 500;
/** Not `Initial concentration (mM)`, which says nothing of the readings. */
const UNIT_OF_ALL =
  /(?<!(?:initial|starting|stock) )\b(?:conc(?:entrations?|s?\.)?|values|readings|units?)(?: are)?(?: in\b|:| ?\/)? ?(\([^()]+\)|\[[^[\]]+\]|[^,;()]+?(?=[,;)]|\.?$| (?:at|by|and) ))/i;

function prose({ cells }: Row): string {
  return cells.filter(Boolean).join(' ').slice(0, LONGEST_TITLE);
}

function distinct<Value>(rows: readonly Row[], valuesIn: (row: Row) => (Value | undefined)[]): Mention<Value>[] {
  const all = rows.flatMap((row) => valuesIn(row).flatMap((value) => (value === undefined ? [] : [{ value, row }])));
  return [...new Map(all.map((mention) => [mention.value, mention])).values()];
}

/** In K, each once. A label such as `T (°C)` may stand in the cell before its number. */
export function temperaturesIn(titles: readonly Row[], read: (text: string) => Heading): Mention<number>[] {
  return distinct(titles, (row) => {
    const labelled = row.cells.flatMap((cell, i) => {
      const label = /^-?[\d.,]+$/.test(cell) ? read(row.cells[i - 1] ?? '') : undefined;
      return label?.role === 'temperature' && label.unit ? [`${cell} ${label.unit}`] : [];
    });
    const bare = prose(row).match(/(?<![\w.,-])-?\d+(?:[.,]\d+)? ?(?:[°º˚] ?C|℃|K)(?![\w/])/g) ?? [];
    const found = bare.map((degrees) => splitTemperature(`at ${degrees}`).temperature);
    return [...labelled, ...found, temperatureInProse(prose(row), row.line)?.text].map(kelvinOf);
  });
}

export function concentrationUnitsIn(titles: readonly Row[]): Mention<string>[] {
  return distinct(titles, (row) => {
    const units = [UNIT_OF_ALL.exec(prose(row))?.[1] ?? '', prose(row)].map(bareUnit);
    return units.filter((unit) => unit && isConcentrationUnit(unit));
  });
}
