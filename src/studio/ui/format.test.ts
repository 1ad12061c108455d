import { expect, test } from 'vitest';
import { fileStem } from './download.ts';
import { formatDuration, formatNumber } from './format.ts';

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

test('durations take the unit that suits them', () => {
  expect([45, 1830, 7200, 9000].map(formatDuration)).toEqual(['45 s', '30.5 min', '2 h', '2 h 30 min']);
});

test('a file name keeps any script and loses paths and markup', () => {
  expect(['../Réaction 反応', '<b>', '///'].map(fileStem)).toEqual(['réaction-反応', 'b', 'untitled']);
});
