import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Composer, stringify } from 'yaml';
import { readYamlTree } from './source-yaml.ts';

const WHOLE = Number.POSITIVE_INFINITY;

function outcome(text, batchItems) {
  try {
    return readYamlTree(text, batchItems);
  } catch (error) {
    if (!('start' in error)) throw error;
    return 'refused';
  }
}

const scalar = fc.oneof(fc.integer(), fc.constantFrom(null, true, '', 'a b', 'two\nlines\n', '*x', 'x'.repeat(600)));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2, depthSize: 'large' },
    scalar,
    fc.array(tie('value'), { minLength: 5, maxLength: 12 }),
    fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), tie('value'), { minKeys: 5, maxKeys: 12, noNullPrototype: true }),
  ),
}));
const written = fc
  .tuple(value, fc.constantFrom('block', 'flow'), fc.boolean(), fc.constantFrom('', 'null'))
  .map(([data, collectionStyle, indentSeq, nullStr]) => stringify({ data }, { collectionStyle, indentSeq, nullStr }));
const INSERTS = [
  ' # note',
  '\n',
  '\n# note\n',
  '\n   # note\n',
  ',',
  ' ',
  '- ',
  ': ',
  '? ',
  '&a ',
  '*a ',
  '!!str ',
  ']',
  '\t',
];

test('a text gives the same tree, or is refused, whether it is read in batches or whole', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...INSERTS, '')), { maxLength: 2 });
  const seen = { refused: 0, read: 0 };
  fc.assert(
    fc.property(written, edits, fc.integer({ min: 1, max: 3 }), (clean, changes, size) => {
      const text = changes.reduce((now, [place, insert]) => {
        const marks = [...now.matchAll(/[\n,:-]/g)];
        const at = marks[place % marks.length]?.index ?? 0;
        return now.slice(0, at) + insert + now.slice(insert ? at : at + 1);
      }, clean);
      const whole = outcome(text, WHOLE);
      seen[whole === 'refused' ? 'refused' : 'read']++;
      expect(JSON.stringify(outcome(text, size)) === JSON.stringify(whole)).toBe(true);
    }),
    { seed: 1, numRuns: 600, endOnFailure: true },
  );
  expect(Math.min(seen.refused, seen.read)).toBeGreaterThan(50);
});

test('anchors, aliases and merged keys reach across batches', () => {
  const filler = Array.from({ length: 300 }, (_, i) => `k${i}: ${i}\n`);
  const text = [
    ...filler.slice(0, 99),
    'a: &a { x: 1, k0: 5 }\n',
    ...filler.slice(99, 200),
    '<<: *a\n',
    ...filler.slice(200),
  ];
  expect(readYamlTree(text.join(''))).toEqual(readYamlTree(text.join(''), WHOLE));
  expect(readYamlTree(text.join('')).value).toMatchObject({ x: 1, k0: 0, k299: 299 });
});

test.each([
  ['a list', '', (i) => `- { operation: wait, duration_s: ${i} }\n`, ''],
  ['a list of block maps', 'steps:\n', (i) => `  - operation: wait\n    duration_s: ${i}\n`, ''],
  ['a list in brackets', 'steps: [\n', (i) => `  { operation: wait, duration_s: ${i} },\n`, ' ]'],
  ['a map', 'laws:\n', (i) => `  k${i}: 1\n`, ''],
])('the tokens of %s are never held all at once', (_, head, item, tail) => {
  const composed = vi.spyOn(Composer.prototype, 'next');
  const { value } = readYamlTree(head + Array.from({ length: 3000 }, (_, i) => item(i)).join('') + tail);
  const held = composed.mock.calls.map(([token]) => JSON.stringify(token).length);
  composed.mockRestore();
  expect(Object.keys(value.steps ?? value.laws ?? value)).toHaveLength(3000);
  expect(Math.max(...held)).toBeLessThan(held.reduce((sum, size) => sum + size) / 20);
});
