import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test('numbers keep every digit and their sign, and a missing value is an empty cell', () => {
  expect(toCsv(['a', 'b', 'c'], [[0.1 + 0.2, -1e-9, null]])).toBe('a,b,c\r\n0.30000000000000004,-1e-9,\r\n');
});

test.each(['=1+1', '+A1', '-A1', '@SUM(A1)', '=1\n+2'])('%j stays text in a header and in a cell', (name) => {
  expect(toCsv([name], [[name]])).toBe(`"'${name}"\r\n"'${name}"\r\n`);
});
