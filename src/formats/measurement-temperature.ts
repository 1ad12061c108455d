// The temperature of the readings for which a table has no column and no heading that gives one.
import { fail, ok, type Result } from '../contract/result.ts';
import { CellFault, type Sheet } from './measurement-sheet.ts';

interface Common {
  /** `undefined` if every reading has its own. */
  readonly temperature_K?: number;
  readonly notes: readonly string[];
}

/** Under this, kelvins are more likely to be degrees Celsius that lack their unit. */
const COLDEST_K = 150;
/** A title may round 298.15 K to 298 K. */
const ROUNDING_K = 0.5;

function shown(temperature_K: number): string {
  return `${Number(temperature_K.toFixed(2))} K`;
}

/** The one that is given, or else that of the title. */
export function temperatureOf({ header, columns, titleTemperatures }: Sheet, given_K?: number): Result<Common> {
  const readings = columns.filter(({ role }) => role === 'reading');
  const column = columns.find(({ role }) => role === 'temperature');
  const headed = readings.find(({ temperature_K }) => temperature_K !== undefined);
  if (column && headed)
    throw new CellFault(
      header,
      headed.index,
      `"${headed.text}" and "${column.text}" both give a temperature. Keep one.`,
    );
  if (column || readings.every(({ temperature_K }) => temperature_K !== undefined)) return ok({ notes: [] });

  const [title] = titleTemperatures;
  const isAll = (temperature_K: number): boolean =>
    titleTemperatures.every(({ value }) => Math.abs(value - temperature_K) <= ROUNDING_K);
  const named = titleTemperatures
    .slice(0, 3)
    .map(({ row, value }) => `${shown(value)} in row ${row.line}`)
    .join(' and ');
  if (given_K !== undefined) {
    const notes = [
      given_K < COLDEST_K && `The temperature is ${shown(given_K)}. For Celsius, write "${given_K} °C".`,
      !isAll(given_K) && `The table names ${named}, but the temperature given, ${shown(given_K)}, is used.`,
    ];
    return ok({ temperature_K: given_K, notes: notes.filter((note) => note !== false) });
  }
  if (title && isAll(title.value))
    return ok({
      temperature_K: title.value,
      notes: [`The temperature is ${shown(title.value)}, as row ${title.row.line} says.`],
    });
  const lack = title ? `The table names ${named}.` : 'There is no temperature.';
  return fail(`${lack} Give one, or add a column such as "T (°C)".`);
}
