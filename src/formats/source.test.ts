import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../contract/limits.ts';
import { readActions } from './actions.ts';
import { fileKindOf } from './file-kind.ts';
import { parseSource } from './source.ts';

describe('parseSource', () => {
  it.each([
    ['JSON', '{"NO": 1e-5, "list": ["NO"]}'],
    ['JSON as saved and typed', '\uFEFF// note\r\n{"NO": 0.00001, /* b */\r\n"list": ["NO",],}\r\n'],
    ['YAML', 'NO: 1e-5\nlist: [NO]'],
    ['YAML as saved', '\uFEFF---\r\nNO: 1E-5 # small\r\nlist:\r\n- NO\r\n...\r\n'],
    ['YAML that merges', '<<: {NO: 1e-5, list: []}\nlist: [NO]'],
  ])('reads %s', (_, text) => {
    expect(parseSource(text).value).toEqual({ NO: 1e-5, list: ['NO'] });
  });

  const laughs = ['a0: &a0 [x]', ...[1, 2, 3, 4].map((n) => `a${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]`)].join('\n');

  it.each([
    ['{\n "a": 1,\n "a": 2}', /^Line 3, column 2: duplicate key "a"/],
    ['a: 1\na: 2', /^Line 2, column 1: duplicate key "a"/],
    ['{"a": 1\n"b": 2}', /^Line 2, column 1: a comma is missing/],
    ['{"a": 0,5}', /decimal point/],
    ['a: {b: 0,5}', /decimal point/],
    ['{“a”: 1}', /straight double quotes/],
    ['{"a": NaN}', /NaN is not a JSON value/],
    ['a: .inf', /not finite/],
    ['a:\n\tb: 1', /spaces, not tabs/],
    ['a: !!python/tuple [1]', /tag/],
    ['a: 1\n---\nb: 2', /second YAML document/],
    ['{"__proto__": {}}', /__proto__/],
    ['__proto__: {}', /__proto__/],
    ['# nothing', /empty/],
    ['a:\u00a01\nb: 2', /plain space/],
    ['```json\n{}\n```', /Markdown fence/],
    ['a: &a [*a]', /limit/],
    [laughs, /limit of 100/],
  ])('names the fault in %j', (text, reason) => {
    expect(parseSource(text).reason).toMatch(reason);
  });

  it('refuses what is too deep or too large', () => {
    expect(parseSource(`${'['.repeat(LIMITS.nesting)}${']'.repeat(LIMITS.nesting)}`).ok).toBe(true);
    expect(parseSource('['.repeat(100_000)).reason).toMatch(/limit of 64 levels/);
    expect(parseSource(`a: ${'['.repeat(100_000)}`).reason).toMatch(/limit of 64 levels/);
    expect(parseSource(' '.repeat(LIMITS.documentBytes + 1)).reason).toMatch(/limit of 16 MB/);
  });

  it.each(['{\r\n  "task": {\r\n    "seeds": [7, 42]}}', '# top\ntask:\n    seeds:   [7, 42]'])(
    'maps paths to ranges and back in %j',
    (text) => {
      const source = parseSource(text);
      const textOf = (range) => text.slice(range.start, range.end).replaceAll('"', '');
      const range = source.rangeOf(['task', 'seeds', 1]);
      expect([textOf(range), range.line, range.column]).toEqual(['42', 3, 18]);
      expect(textOf(source.rangeOf(['task', 'seeds'], true))).toBe('seeds');
      expect(textOf(source.rangeOf(['task', 'budget']))).toBe('task');
      expect(source.pathAt(range.start)).toEqual(['task', 'seeds', 1]);
    },
  );
});

it('answers any mangled text with a value or a reason', () => {
  const pieces = [
    ...'{}[],:"\'\n\r\t#&*!|>?- ',
    'a',
    '1',
    ': ',
    '- ',
    '&a ',
    '*a',
    '<<',
    '//',
    '---',
    'steps',
    '\uFEFF',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' }), (parts) => {
      const text = parts.join('');
      const source = parseSource(text);
      if (source.ok) expect(parseSource(JSON.stringify(source.value)).ok).toBe(true);
      else expect(source.range.line).toBeGreaterThan(0);
      if (readActions(text).ok) expect(fileKindOf(text)).toBe('actions');
    }),
    { seed: 9, numRuns: 2000 },
  );
});
