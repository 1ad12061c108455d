import { expect, test } from 'vitest';
import { readNumber } from './number-rule.ts';

const read = (text, rule) => {
  const typed = readNumber(text, rule);
  return typed.ok ? typed.value.value : typed.reason;
};

test.each([
  ['', 'Enter a number.'],
  ['1,5', 'Use a point for decimals, and no commas.'],
  ['0x5', 'Enter a number, with no unit.'],
  ['1e999', 'This number is too large.'],
  ['2.5', 'Enter a whole number.'],
  ['11', 'At most 10.'],
  [' 1e1 ', 10],
])('a typed number is never guessed at: %j', (text, expected) => {
  expect(read(text, { max: 10, integer: true })).toBe(expected);
});

test('a quantity is converted before its bounds are checked', () => {
  expect(read('84 kJ/mol', { unit: 'J/mol', min: 1000 })).toBe(84_000);
  expect(read('120 °C', { unit: 'K', max: 373 })).toBe('At most 373 K.');
  expect(read('80 mL', { unit: 'K' })).toContain('not a unit of temperature');
});
