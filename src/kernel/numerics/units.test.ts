import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, splitQuantity } from './units.ts';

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
])('%d %s converts to %s', (value, from, to, expected) => {
  expect(convert(value, from, to)).toEqual({ ok: true, value: expected });
});

test.each([
  ['C', 'K'],
  ['L', 'K'],
  ['MV', 'V'],
  ['mPa', 'Pa'],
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
      fc.constantFrom('K', '°C', 'mL/min', '%'),
      fc.constantFrom('', ' ', '\u00a0'),
      (value, unit, gap) => {
        expect(splitQuantity(`${value}${gap}${unit}`)).toEqual({ value: value + 0, unit });
      },
    ),
    { seed: 1 },
  );
});
