import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../contract/limits.ts';
import { readLink, writeLink } from './link.ts';

const SEEDED = { seed: 4, numRuns: 300 };
const SAMPLE = readFileSync(new URL('./fixtures/link-v1.txt', import.meta.url), 'utf8').trim();

test('a link of version 1 still opens', () => {
  expect(readLink(SAMPLE)).toMatchObject({
    ok: true,
    value: { kind: 'world', name: 'Sample link', text: expect.stringContaining('// Réaction 反応\n') },
  });
});

test('any document and name come back as they went', () => {
  const shared = fc.record({
    kind: fc.constantFrom('world', 'lesson', 'fork-study'),
    name: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }),
    text: fc.string({ unit: 'grapheme', size: 'medium' }),
  });
  fc.assert(
    fc.property(shared, (content) => {
      expect(readLink(writeLink(content))).toEqual({ ok: true, value: { ...content } });
    }),
    SEEDED,
  );
});

test('a mangled link is refused or gives the same text, never another', () => {
  const { value } = readLink(SAMPLE);
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom('&__proto__=1', '%', 'A'));
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(8), junk, (at, removed, inserted) => {
      const read = readLink(SAMPLE.slice(0, at) + inserted + SAMPLE.slice(at + removed));
      if (read.ok) expect(read.value.text).toBe(value.text);
      else expect(read.reason).toMatch(/damaged|newer/);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('a link cut off anywhere says so', () => {
  for (let end = 0; end < SAMPLE.length; end++) expect(readLink(SAMPLE.slice(0, end)).reason).toMatch(/cut off/);
});

test('the full stop of the sentence around a link does no harm', () => {
  expect(readLink(`${SAMPLE}).`)).toEqual(readLink(SAMPLE));
});

test('a newer version is named', () => {
  expect(readLink(SAMPLE.replace('v=1', 'v=2')).reason).toMatch(/newer format version, 2/);
});

test('a link that unpacks past the limit is refused', () => {
  const link = writeLink({ kind: 'world', name: 'big', text: ' '.repeat(LIMITS.documentBytes + 1) });
  expect(readLink(link).reason).toMatch(/limit of 16 MB/);
});

test('a run travels beside its world, and a damaged one refuses the link', () => {
  const run = { seed: 7, protocol: null, actions: [{ operation: 'quench' }, 'junk', null] };
  const shared = { kind: 'world', name: 'w', text: '{}', run };
  const link = writeLink(shared);
  expect(readLink(link).value).toEqual(shared);
  for (const damaged of [link.replace('run=H', 'run=G'), writeLink({ ...shared, run: { ...run, seed: -1 } })])
    expect(readLink(damaged).reason).toMatch(/damaged/);
});
