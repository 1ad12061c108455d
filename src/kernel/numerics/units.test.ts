import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pow } from './math.ts';
import { convert, convertRateConstant, rateConstantUnit, splitQuantity } from './units.ts';

test.each([
  [80, '°C', 'K', 353.15],
  [80, '℃', 'K', 353.15],
  [80, 'DEGC', 'K', 353.15],
  [30, 'ml/h', 'mL/min', 0.5],
  [5, 'MG', 'g', 0.005],
  [500, 'µA', 'mA', 0.5],
  [2, 'Min', 's', 120],
  [72, 'kJ/mol', 'J/mol', 72_000],
  [2, 'mpa', 'Pa', 2e6],
  [2, 'mPa', 'Pa', 0.002],
  [80, 'kJ mol-1', 'J/mol', 80_000],
  [80, 'KJmol⁻¹', 'J/mol', 80_000],
  [80, 'kilojoules per mole', 'J/mol', 80_000],
  [21_500, 'cal/mol', 'J/mol', 89_956],
  [10, 'kcal.mol–1', 'J/mol', 41_840],
  [1e8, 'J/kmol', 'J/mol', 100_000],
  [1, 'eV', 'J/mol', 96_485.33212331],
  [5, 'minutes', 's', 300],
  [2, 'Hours', 's', 7200],
  [1, 'day', 's', 86_400],
  [1, 'M', 'mol/L', 1],
  [5, 'µM', 'mol/L', 5e-6],
  [5, 'mol/m3', 'mol/L', 0.005],
  [5, 'mol dm⁻³', 'mol/L', 5],
  [80, 'degrees Celsius', 'K', 353.15],
  [212, '°F', 'K', 373.15],
  [760, 'torr', 'Pa', 101_325],
  [1, 'psi', 'Pa', 6894.75729316836],
  [2, 'kW/°C', 'W/K', 2000],
  [2, 'W/mK', 'W/(m·K)', 2],
  [6, 'mL-1 min-1', '1/(L·s)', 100],
  [5, 'cm2K/W', 'm²·K/W', 5e-4],
  [5, 'Hz', 'rpm', 300],
  [300, 'rev/min', 'rpm', 300],
  [2, 'kOhm', 'Ω', 2000],
  [3, 'mM^2', 'mol²/L²', 3e-6],
  [1, 'cP', 'Pa·s', 0.001],
  [1, 'g/cm³', 'kg/m³', 1000],
  [1, 'mm', 'µm', 1000],
])('%d %s converts to %s', (value, from, to, expected) => {
  expect(convert(value, from, to)).toEqual({ ok: true, value: expected });
});

test.each([
  ['C', 'K'],
  ['L', 'K'],
  ['MV', 'V'],
  ['m', 's'],
  ['kJ', 'J/mol'],
  ['g/L', 'mol/L'],
  ['W', 'W/K'],
  ['mol/(L', 'mol/L'],
  ['mol/L)', 'mol/L'],
  ['mol//L', 'mol/L'],
  ['s/', 's'],
  ['s^', 's'],
  ['s^1/0', 's'],
  ['h^999999999', 's'],
  ['mw', 'W'],
  ['constructor', 's'],
])('%s is refused for %s', (from, to) => {
  expect(convert(1, from, to).reason).toContain(`"${from}" is not a unit of`);
});

test('a comma in a number is not guessed at', () => {
  expect(['1,5', '1,500 K', '1 500', '1.2.3'].map(splitQuantity)).toEqual([undefined, undefined, undefined, undefined]);
});

test('any number and unit split back into the two', () => {
  fc.assert(
    fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.constantFrom('K', '°C', 'mL/min', '%', '/s', 'eV'),
      fc.constantFrom('', ' ', '\u00a0'),
      (value, unit, gap) => {
        expect(splitQuantity(`${value}${gap}${unit}`)).toEqual({ value: value + 0, unit });
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['1e10 1/s', 1e10, '1/s'],
  ['1.2×10^5 s-1', 1.2e5, 's-1'],
  ['1.2 x 10⁻³ M', 1.2e-3, 'M'],
  ['−3·10^(2)', -300, undefined],
  ['10^13 1/s', 1e13, '1/s'],
])('%s splits after its power of ten', (text, value, unit) => {
  expect(splitQuantity(text)).toEqual({ value, unit });
});

test.each([
  [6, 'min⁻¹', 1, 0.1],
  [2, 'L/mol/s', 2, 2],
  [2, 'L/mol·s', 2, 2],
  [2, 'l/mol-s', 2, 2],
  [2, 'dm3 mol-1 s-1', 2, 2],
  [2, 'dm 3 mol -1 s -1', 2, 2],
  [2, 'M-1s-1', 2, 2],
  [2, 'Lmol^{-1}s^{-1}', 2, 2],
  [6e7, 'cm^3/mol/s', 2, 6e4],
  [120, 'm^3/(kmol·min)', 2, 2],
  [1e-11, 'cm3 molecule-1 s-1', 2, 6.02214076e9],
  [1e6, 'cm6 mol-2 s-1', 3, 1],
  [60, 'mM/min', 0, 0.001],
  [2, 'Ms-1', 0, 2],
  [2, '(L/mol)^0.5/s', 1.5, 2],
  [2, 'uM^(-1/2) s^-1', 1.5, 2000],
])('%d %s fits order %d', (value, from, order, expected) => {
  expect(convertRateConstant(value, from, order)).toEqual({ ok: true, value: expected });
});

test('a rate constant of another order is refused with the unit that fits', () => {
  expect(convertRateConstant(1, '1/s', 2).reason).toBe(
    '"1/s" fits a rate of order 1, but this one has order 2. Use L/(mol·s), or a unit of that kind.',
  );
  expect(convertRateConstant(1, 'Ms-1', 1).reason).toContain('Use 1/s');
  expect(convertRateConstant(1, 'kg', 1.5).reason).toContain('Use L^0.5/(mol^0.5·s)');
});

test('the kelvins of a temperature exponent may be written or left out, but not be wrong', () => {
  const read = (unit) => convertRateConstant(60, unit, 1, 0.5).value;
  expect(['1/min', 'K^-0.5/min', '1/(K·min)'].map(read)).toEqual([1, 1, undefined]);
});

test('the unit that a refusal offers fits its order and no other', () => {
  const hundredths = fc.integer({ min: -400, max: 600 }).map((n) => n / 100);
  fc.assert(
    fc.property(hundredths, hundredths, (order, b) => {
      const unit = rateConstantUnit(order, b).replace('s', 'min');
      expect(convertRateConstant(120, unit, order, b).value).toBe(2);
      expect(convertRateConstant(120, unit, order + 0.5, b).ok).toBe(false);
    }),
    { seed: 2 },
  );
});

test('a product of powers has the size of its factors, however it is spelt', () => {
  const sizes = [
    ['cm', 'm', 0.01],
    ['mL', 'L', 0.001],
    ['kmol', 'mol', 1000],
    ['uM', 'M', 1e-6],
    ['min', 's', 60],
    ['hours', 's', 3600],
    ['kcal', 'J', 4184],
    ['bar', 'Pa', 1e5],
  ];
  const raised = (power) => String(power).replace(/./g, (sign) => '⁻¹²³'['-123'.indexOf(sign)]);
  const spellings = [
    (name, power) => `${name}${power}`,
    (name, power) => `${name}^${power}`,
    (name, power) => `${name}**${power}`,
    (name, power) => `(${name})^(${power})`,
    (name, power) => `(1/${name}^${-power})`,
    (name, power) => name + raised(power),
  ];
  const factor = fc.tuple(
    fc.constantFrom(...sizes),
    fc.constantFrom(-3, -2, -1, 1, 2, 3),
    fc.constantFrom(...spellings),
  );
  fc.assert(
    fc.property(
      fc.array(factor, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(' ', '·', '*', ' × '),
      (factors, sign) => {
        const from = factors.map(([[name], power, spelt]) => spelt(name, power)).join(sign);
        const to = factors.map(([[, base], power]) => `${base}^${power}`).join(' ');
        const size = factors.reduce((all, [[, , one], power]) => all * pow(one, power), 1);
        expect(convert(1, from, to).value / size).toBeCloseTo(1, 12);
        expect(convert(1, `${from} A`, to).ok).toBe(false);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test('any text is converted or refused, and nothing is thrown', () => {
  const piece = fc.constantFrom(...'m mol s L ( ) / ^ - . 1 2 0 · ² per % °'.split(' '), ' ');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (from) => {
      const converted = convert(1, from, 'mol/L');
      expect(converted.ok ? converted.value > 0 : converted.reason.includes(from)).toBe(true);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('the spellings that stored worlds use keep their doubles', () => {
  const rows = JSON.parse(readFileSync(new URL('fixtures/released-units.json', import.meta.url), 'utf8'));
  expect(rows.length).toBeGreaterThan(100);
  expect(rows.map(([value, from, to]) => [value, from, to, convert(value, from, to).value])).toEqual(rows);
});
