import { expect, test } from 'vitest';
import { fileStem } from './download.ts';
import { formatDuration, formatNumber, spellNumber } from './format.ts';

test('numbers show a few digits', () => {
  expect([0, 1 / 3, -298.15, 101_325.4, 1e-7, 1.05e-5, 2.5e10].map((value) => formatNumber(value))).toEqual([
    '0',
    '0.3333',
    '-298.1',
    '101325',
    '1e-7',
    '1.05e-5',
    '2.5e10',
  ]);
});

test('a field’s number keeps every digit, and its size is plain to see', () => {
  const values = [0, 85_000, 1.3e8, -1.3e10, 1_234_567.5, 0.001, 2.5e-5];
  expect(values.map(spellNumber)).toEqual(['0', '85000', '1.3e8', '-1.3e10', '1.2345675e6', '0.001', '2.5e-5']);
});

test('durations take the unit that suits them', () => {
  expect([45, 1830, 7200, 9000].map(formatDuration)).toEqual(['45 s', '30.5 min', '2 h', '2 h 30 min']);
});

test('a file name keeps any script and loses paths and markup', () => {
  expect(['../Réaction 反応', '<b>', '///'].map(fileStem)).toEqual(['réaction-反応', 'b', 'untitled']);
});
