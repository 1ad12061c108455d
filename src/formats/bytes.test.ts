import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeBytes } from './bytes.ts';

const TEXT = Array.from({ length: 20_000 }, (_, line) => `${line * line} °C 反応\n`).join('');

test('plain, marked and gzipped bytes give the same text, across slices', () => {
  for (const bytes of [Buffer.from(TEXT), Buffer.from(`\uFEFF${TEXT}`), gzipSync(TEXT)]) {
    expect(decodeBytes(bytes, 1e6)).toEqual({ ok: true, value: TEXT });
  }
});

test('gzip files joined end to end are read whole', () => {
  expect(decodeBytes(Buffer.concat([gzipSync('one\n'), gzipSync('two\n')]), 100).value).toBe('one\ntwo\n');
});

test('the limit holds for the unpacked size', () => {
  expect(decodeBytes(gzipSync(' '.repeat(2e6)), 1e6).reason).toMatch(/limit of 1 MB/);
});

test('cut-off gzip and other encodings are named', () => {
  expect(decodeBytes(gzipSync(TEXT).subarray(0, 5000), 1e6).reason).toMatch(/gzip data is damaged or cut off/);
  expect(decodeBytes(Buffer.from('80 °C', 'latin1'), 100).reason).toMatch(/not UTF-8/);
  expect(decodeBytes(Buffer.from('\uFEFF{}', 'utf16le'), 100).reason).toMatch(/not UTF-8/);
});

test('reading stops once the caller has enough', () => {
  const { value } = decodeBytes(Buffer.from(TEXT), 1e6, (piece) => piece.includes('\n'));
  expect(TEXT.startsWith(value)).toBe(true);
  expect(value.length).toBeLessThan(TEXT.length / 10);
});
