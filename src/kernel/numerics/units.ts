import { fail, ok, type Result } from '../../contract/result.ts';

/** A value in this unit is `value * scale + offset` in its dimension's base unit. */
interface Unit {
  readonly dimension: string;
  readonly scale: number;
  readonly offset: number;
}

const SCALES: Record<string, Record<string, number>> = {
  temperature: { K: 1, kelvin: 1 },
  time: { s: 1, sec: 1, ms: 1e-3, min: 60, h: 3600, hr: 3600 },
  mass: { g: 1, kg: 1e3, mg: 1e-3, ug: 1e-6 },
  volume: { L: 1, mL: 1e-3, uL: 1e-6 },
  amount: { mol: 1, mmol: 1e-3, umol: 1e-6 },
  concentration: { 'mol/L': 1, 'mmol/L': 1e-3, mM: 1e-3 },
  length: { m: 1, cm: 1e-2, mm: 1e-3, um: 1e-6, nm: 1e-9 },
  potential: { V: 1, mV: 1e-3 },
  current: { A: 1, mA: 1e-3, uA: 1e-6 },
  'flow rate': { 'mL/min': 1, 'mL/h': 1 / 60, 'mL/s': 60, 'uL/min': 1e-3, 'L/s': 6e4, 'L/min': 1e3, 'L/h': 1e3 / 60 },
  pressure: { Pa: 1, kPa: 1e3, MPa: 1e6, mbar: 100, bar: 1e5, atm: 101_325 },
  'molar energy': { 'J/mol': 1, 'kJ/mol': 1e3, 'kcal/mol': 4184 },
  power: { W: 1, kW: 1e3 },
  'pure number': { '': 1, dimensionless: 1, '%': 0.01 },
};

const UNITS = new Map<string, Unit>([
  ...Object.entries(SCALES).flatMap(([dimension, scales]) =>
    Object.entries(scales).map(([name, scale]): [string, Unit] => [name, { dimension, scale, offset: 0 }]),
  ),
  ...['degC', '°C', 'celsius'].map((name): [string, Unit] => [
    name,
    { dimension: 'temperature', scale: 1, offset: 273.15 },
  ]),
]);

function plainSpelling(unit: string): string {
  return unit.replace(/º/g, '°').normalize('NFKC').replace(/μ/g, 'u').replace(/\s/g, '');
}

/** Case is free, except in a leading m or M before a capital, where it tells milli from mega. */
function unitOf(spelling: string, dimension: string): Unit | undefined {
  const exact = UNITS.get(spelling);
  if (exact?.dimension === dimension) return exact;
  for (const [name, unit] of UNITS) {
    if (unit.dimension !== dimension || name.toLowerCase() !== spelling.toLowerCase()) continue;
    const swapsPrefix = /^[mM][AVP]/.test(name) && spelling[0] !== name[0] && spelling.slice(1) === name.slice(1);
    if (!swapsPrefix) return unit;
  }
  return undefined;
}

/** Converts and rounds to 15 digits, so that 80 °C is the very number 353.15. */
export function convert(value: number, from: string, to: string): Result<number> {
  const spelling = plainSpelling(from);
  if (spelling === plainSpelling(to)) return ok(value);
  const target = UNITS.get(to);
  if (!target) return fail(`"${from}" cannot be converted here. Give the value in ${to}.`);
  const source = unitOf(spelling, target.dimension);
  if (!source) {
    const known = [...UNITS].filter(([name, unit]) => name && unit.dimension === target.dimension);
    return fail(`"${from}" is not a unit of ${target.dimension}. Use ${known.map(([name]) => name).join(', ')}.`);
  }
  return ok(Number(((value * source.scale + source.offset - target.offset) / target.scale).toPrecision(15)));
}

const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([^\d\s.,+-].*)?$/i;

/** Splits text such as `80 °C` or `1e-5` into its number and its unit, if it has one. */
export function splitQuantity(text: string): { value: number; unit: string | undefined } | undefined {
  const match = QUANTITY.exec(text.trim().replace(/−/g, '-'));
  return match ? { value: Number(match[1]), unit: match[2] } : undefined;
}
