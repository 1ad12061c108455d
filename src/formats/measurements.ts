// A table of concentrations against time, as the experiments that it records.

import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { Species } from '../kernel/model/substances.ts';
import { mean } from '../kernel/numerics/math.ts';
import { convert } from '../kernel/numerics/units.ts';
import { tooLarge } from './bytes.ts';
import { CLOCK, PER_CENT, seriesOf } from './measurement-headings.ts';
import { CellFault, type Column, capitalCell, cellOf, quantityAt, readSheet, type Sheet } from './measurement-sheet.ts';
import { temperatureOf } from './measurement-temperature.ts';
import type { Row } from './mechanism-rows.ts';

type Charge = Readonly<Record<string, number>>;

export interface Reading {
  readonly species: string;
  readonly time_s: number;
  readonly c_mol_L: number;
  readonly sd_mol_L?: number;
  /** As `Cell B4`. */
  readonly cell: string;
}

export interface Experiment {
  /** Its label in the table, if it has one. */
  readonly name?: string;
  readonly temperature_K: number;
  readonly initial_mol_L: Charge;
  readonly readings: readonly Reading[];
}

/** A unit of the table's, and how many s or mol/L it is. */
export interface ShownUnit {
  readonly name: string;
  readonly size: number;
}

export interface Measurements {
  readonly experiments: readonly Experiment[];
  readonly timeUnit: ShownUnit;
  /** That of all the readings, or else mol/L. */
  readonly unit: ShownUnit;
  /** What was left out or assumed. */
  readonly notes: readonly string[];
}

export interface Setting {
  readonly species: readonly Pick<Species, 'id' | 'molarMass_kg_mol'>[];
  /** These two hold where the table has no column for them. */
  readonly temperature_K?: number;
  readonly initial_mol_L?: Charge;
}

export const MOLAR: ShownUnit = { name: 'mol/L', size: 1 };
const CLOCK_S: Readonly<Record<string, number>> = { h: 3600, m: 60, s: 1 };
/** A reading at the start that is further than this share of the charge from it is remarked on. */
const START_GAP = 0.25;

/** The rows of one experiment, or of one for each temperature that the headings name. */
interface Group extends Omit<Experiment, 'readings'> {
  readonly rows: Row[];
}

interface Block extends Group {
  readonly measured: readonly (Column & { species: string })[];
}

function columnsFor<Role extends Column['role']>({ columns }: Sheet, role: Role): (Column & { role: Role })[] {
  return columns.filter((column): column is Column & { role: Role } => column.role === role);
}

/** A cell in the unit `to`. A fault in its column's unit is laid at the heading. */
function valueAt(sheet: Sheet, row: Row, column: Column, to: 's' | 'K' | 'mol/L'): number | undefined {
  const typed = quantityAt(sheet, row, column);
  if (!typed) return undefined;
  if (typed.unit === undefined && to !== 'mol/L') {
    const example = `${column.text} (${to === 's' ? 'min' : '°C'})`;
    throw new CellFault(sheet.header, column.index, `"${column.text}" has no unit. Add it, as in "${example}".`);
  }
  const converted = convert(typed.value, to === 'K' && typed.unit === 'C' ? '°C' : (typed.unit ?? to), to);
  if (converted.ok) return converted.value;
  throw new CellFault(typed.unit === column.unit ? sheet.header : row, column.index, converted.reason);
}

function timeAt(sheet: Sheet, row: Row, column: Column): number {
  const cell = cellOf(row, column) ?? '';
  if (column.unit && CLOCK.test(column.unit)) {
    const [parts, units] = [cell.split(':'), column.unit.toLowerCase().split(':')];
    if (parts.length !== units.length || !/^\d+(?::[0-5]?\d)+(?:\.\d+)?$/.test(cell))
      throw new CellFault(row, column.index, `"${cell}" is not a time as ${column.unit}.`);
    return parts.reduce((total, part, i) => total + Number(part) * CLOCK_S[units[i][0]], 0);
  }
  if (/^\d+:\d/.test(cell))
    throw new CellFault(row, column.index, `"${cell}" needs a heading such as "Time (h:mm:ss)" or "Time (mm:ss)".`);
  const time_s = valueAt(sheet, row, column, 's');
  if (time_s === undefined) throw new CellFault(row, column.index, 'This row has readings and no time.');
  if (time_s < 0) throw new CellFault(row, column.index, `"${cell}" is before the start, which is at time 0.`);
  return time_s;
}

/** A blank condition is that of the row above, as a spreadsheet saves merged cells, until another run is named. */
function groupsOf(sheet: Sheet, setting: Setting): Group[] {
  const [[label], [temperature]] = [columnsFor(sheet, 'experiment'), columnsFor(sheet, 'temperature')];
  const groups = new Map<string, Group>();
  let above: Group | undefined;
  for (const row of sheet.body) {
    const name = (label && cellOf(row, label)) ?? above?.name;
    const before = name === undefined ? above : groups.get(name);
    const condition = (column: Column, to: 'K' | 'mol/L', held?: number): number => {
      const value = valueAt(sheet, row, column, to) ?? held;
      if (value === undefined) throw new CellFault(row, column.index, `Give "${column.text}" for this experiment.`);
      if (value < 0 || (to === 'K' && value === 0))
        throw new CellFault(row, column.index, `This must be ${to === 'K' ? 'above 0 K' : '0 or more'}.`);
      if (name !== undefined && held !== undefined && value !== held)
        throw new CellFault(row, column.index, `"${column.text}" changes within "${name}", and must be constant.`);
      return value;
    };
    const temperature_K = temperature
      ? condition(temperature, 'K', before?.temperature_K)
      : (setting.temperature_K ?? Number.NaN);
    const charged = columnsFor(sheet, 'initial').map(
      (column) => [column.species, condition(column, 'mol/L', before?.initial_mol_L[column.species])] as const,
    );
    const key = name ?? JSON.stringify([temperature_K, charged]);
    const initial_mol_L = { ...setting.initial_mol_L, ...Object.fromEntries(charged) };
    above = groups.get(key) ?? { name, temperature_K, initial_mol_L, rows: [] };
    above.rows.push(row);
    groups.set(key, above);
  }
  return [...groups.values()];
}

function blocksOf(sheet: Sheet, group: Group): Block[] {
  const columns = columnsFor(sheet, 'reading');
  const temperatureIn = (column: Column): number => column.temperature_K ?? group.temperature_K;
  return [...new Set(columns.map(temperatureIn))].map((temperature_K) => ({
    ...group,
    temperature_K,
    measured: columns.filter((column) => temperatureIn(column) === temperature_K),
  }));
}

/** How many mol/L make 1% of the one species that is charged. */
function perCent(
  sheet: Sheet,
  column: Column & { species: string },
  unit: string,
  charge: Charge,
  setting: Setting,
): number {
  const charged = Object.entries(charge).filter(([, c]) => c > 0);
  const refuse = (why: string): CellFault =>
    new CellFault(sheet.header, column.index, `"${unit}" ${why}. Give concentrations, such as mol/L or mM.`);
  if (charged.length !== 1) throw refuse('is a share of the charge, so it needs exactly one initial concentration');
  const [[id, c_mol_L]] = charged;
  const [own, whole] = [column.species, id].map((name) => setting.species.find((one) => one.id === name));
  if (/^(?:w|mass)/i.test(unit) && own?.molarMass_kg_mol !== whole?.molarMass_kg_mol)
    throw refuse(`is by weight, and ${column.species} has another molar mass than ${id}`);
  return c_mol_L / 100;
}

function readingsOf(
  sheet: Sheet,
  { rows, measured, initial_mol_L }: Block,
  setting: Setting,
  units: Map<number, string>,
): Reading[] {
  const [time] = columnsFor(sheet, 'time');
  const errors = new Map(columnsFor(sheet, 'sd').map((column) => [seriesOf(column), column]));
  const sizes = new Map<string, number>();
  const concentration = (row: Row, column: Column & { species: string }): number | undefined => {
    const typed = quantityAt(sheet, row, column);
    if (!typed) return undefined;
    const { value, unit = MOLAR.name } = typed;
    const key = `${column.index} ${unit}`;
    if (!sizes.has(key)) {
      const size = PER_CENT.test(unit)
        ? ok(perCent(sheet, column, unit, initial_mol_L, setting))
        : convert(1, unit, 'mol/L');
      if (!size.ok) throw new CellFault(unit === column.unit ? sheet.header : row, column.index, size.reason);
      sizes.set(key, size.value);
      units.set(size.value, PER_CENT.test(unit) ? '%' : unit);
    }
    return value * (sizes.get(key) ?? 1);
  };
  return rows.flatMap((row) => {
    const filled = measured.filter((column) => cellOf(row, column) !== undefined);
    const time_s = filled.length > 0 ? timeAt(sheet, row, time) : 0;
    return filled.map((column): Reading => {
      const { species, index, unit } = column;
      const error = errors.get(seriesOf(column));
      const c_mol_L = concentration(row, column) ?? 0;
      const isShare = error?.unit !== undefined && PER_CENT.test(error.unit) && !PER_CENT.test(unit ?? '');
      const sd =
        error &&
        (isShare ? quantityAt(sheet, row, error)?.value : concentration(row, { ...error, unit: error.unit ?? unit }));
      const sd_mol_L = isShare && sd !== undefined ? Math.abs(sd * c_mol_L) / 100 : sd;
      return { species, time_s, c_mol_L, sd_mol_L, cell: capitalCell(row, index) };
    });
  });
}

/** With no charge given, the readings at time 0 are the charge, and so no longer readings. */
function chargedFromStart(experiment: Experiment): Experiment {
  const starts = experiment.readings.filter(({ time_s }) => time_s === 0);
  const means = [...new Set(starts.map(({ species }) => species))].map((id) => {
    const values = starts.filter(({ species }) => species === id).map(({ c_mol_L }) => c_mol_L);
    return [id, Math.max(0, mean(values))];
  });
  const readings = experiment.readings.filter(({ time_s }) => time_s > 0);
  return { ...experiment, initial_mol_L: Object.fromEntries(means), readings };
}

/** A reading at time 0 that is too far from an earlier one of its species to be a replicate of it. */
function secondStart({ readings }: Experiment): Reading | undefined {
  const starts = readings.filter(({ time_s }) => time_s === 0);
  const firsts = new Map(starts.toReversed().map(({ species, c_mol_L }) => [species, c_mol_L]));
  const gap = START_GAP * Math.max(...firsts.values());
  return starts.find(({ species, c_mol_L }) => Math.abs(c_mol_L - (firsts.get(species) ?? 0)) > gap);
}

function startNotes({ readings, initial_mol_L }: Experiment): string[] {
  const largest = readings.reduce((most, { c_mol_L }) => Math.max(most, c_mol_L), 0);
  return readings.flatMap(({ species, time_s, c_mol_L, cell }) => {
    const charged = Object.hasOwn(initial_mol_L, species) ? initial_mol_L[species] : 0;
    if (time_s > 0 || Math.abs(c_mol_L - charged) <= START_GAP * largest) return [];
    const read = Number(c_mol_L.toPrecision(6));
    return [
      `${cell} has ${read} mol/L of ${species} at time 0, but it starts at ${charged} mol/L. Check the units and the charge.`,
    ];
  });
}

function undetectedNotes(sheet: Sheet): string[] {
  const cells = sheet.body.flatMap((row) =>
    columnsFor(sheet, 'reading').flatMap(({ index }) =>
      /^(?:n\.? ?d\.?|not detected)$/i.test(row.cells[index] ?? '') ? [capitalCell(row, index)] : [],
    ),
  );
  const more = cells.length > 1 ? `, like ${cells.length - 1} more,` : '';
  return cells.length > 0
    ? [`${cells[0]}${more} is "n.d." and left out. If it means that none was found, write 0.`]
    : [];
}

function measurementsOf(sheet: Sheet, setting: Setting): Result<Measurements> {
  const common = temperatureOf(sheet, setting.temperature_K);
  if (!common.ok) return common;
  const blocks = groupsOf(sheet, { ...setting, temperature_K: common.value.temperature_K }).flatMap((group) =>
    blocksOf(sheet, group),
  );
  if (blocks.length > LIMITS.fitExperiments)
    return fail(`The table has more than the limit of ${LIMITS.fitExperiments} experiments.`);
  const units = new Map<number, string>();
  const read = blocks.map(({ rows, measured, ...about }) => ({
    ...about,
    readings: readingsOf(sheet, { rows, measured, ...about }, setting, units),
  }));
  const isCharged = setting.initial_mol_L !== undefined || columnsFor(sheet, 'initial').length > 0;
  const uncharged = isCharged
    ? undefined
    : read.find(({ readings }) => readings.length > 0 && readings.every(({ time_s }) => time_s > 0));
  if (uncharged) {
    const advice = 'Give the initial concentrations, or add a row at time 0 or a column such as "A0 (mol/L)".';
    return fail(`${uncharged.readings[0].cell}: This experiment has no charge. ${advice}`);
  }
  const restart = isCharged ? undefined : read.map(secondStart).find(Boolean);
  if (restart)
    return fail(`${restart.cell}: This is a second, different start. Tell experiments apart by a column "Run".`);
  const experiments = (isCharged ? read : read.map(chargedFromStart)).filter(({ readings }) => readings.length > 0);
  if (!experiments.some(({ readings }) => readings.some(({ time_s }) => time_s > 0)))
    return fail('The table has no reading after time 0.');
  const timeUnit = columnsFor(sheet, 'time')[0].unit ?? 's';
  const seconds = convert(1, timeUnit, 's');
  const [[size, name]] = units;
  const notes = [
    ...sheet.notes,
    ...common.value.notes,
    ...undetectedNotes(sheet),
    ...(isCharged ? experiments.flatMap(startNotes).slice(0, 3) : ['The readings at time 0 are taken as the charge.']),
  ];
  return ok({
    experiments,
    timeUnit: seconds.ok ? { name: timeUnit, size: seconds.value } : { name: 's', size: 1 },
    unit: units.size === 1 ? { name, size } : MOLAR,
    notes,
  });
}

export function readMeasurements(text: string, setting: Setting): Result<Measurements> {
  if (text.length > LIMITS.tableBytes) return tooLarge(LIMITS.tableBytes);
  try {
    const sheet = readSheet(
      text,
      setting.species.map(({ id }) => id),
    );
    if (!sheet.ok) return sheet;
    if (sheet.value.body.length * columnsFor(sheet.value, 'reading').length > LIMITS.fitReadings)
      return fail(`The table has more than the limit of ${LIMITS.fitReadings} readings.`);
    return measurementsOf(sheet.value, setting);
  } catch (error) {
    if (error instanceof CellFault) return fail(error.message);
    throw error;
  }
}
