import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { withValueAt } from '../contract/json.ts';
import { applyEdits } from './edit.ts';
import { printJson } from './edit-print.ts';
import { parseSource } from './source.ts';

const edited = (text, ...edits) => {
  const result = applyEdits(text, edits);
  return result.ok ? result.value : result.reason;
};

describe('editing JSON', () => {
  const text = '{\n\t// why\n\t"a": 1e-5, // small\n\t"b": [1,2] // pair\n}\n';

  it('changes one value and nothing else', () => {
    expect(edited(text, { at: ['b', 1], value: 3 })).toBe(text.replace('1,2', '1,3'));
  });

  it('appends after the comment of the last line, in the indentation of the file', () => {
    expect(edited(text, { at: ['c', 'd'], value: true })).toBe(
      '{\n\t// why\n\t"a": 1e-5, // small\n\t"b": [1,2], // pair\n\t"c": { "d": true }\n}\n',
    );
  });

  it('removes an entry, and marks its comments and no others', () => {
    expect(edited(text, { at: ['b'] })).toBe('{\n\t// why\n\t"a": 1e-5 // small\n\t// pair (was on b)\n}\n');
    expect(edited(text, { at: ['a'] })).toBe(
      '{\n\t// why (was on a)\n\t// small (was on a)\n\t"b": [1,2] // pair\n}\n',
    );
  });

  it('renames a key in place', () => {
    expect(edited(text, { at: ['a'], rename: 'z' })).toBe(text.replace('"a"', '"z"'));
  });

  it('keeps CRLF, a byte-order mark and trailing commas', () => {
    expect(edited('\uFEFF{\r\n  "a": 1,\r\n}', { at: ['b'], value: 2 })).toBe('\uFEFF{\r\n  "a": 1,\r\n  "b": 2,\r\n}');
  });
});

describe('editing YAML', () => {
  const text = '# top\nlist:\n- kind: a   # first\n  x: [1,  2]\nempty:\nlast: 1e-5\n';

  it('appends to a list at the depth of its dashes', () => {
    expect(edited(text, { at: ['list', 1], value: { kind: 'b' } })).toBe(text.replace('empty', '- kind: b\nempty'));
  });

  it('fills an empty key', () => {
    expect(edited(text, { at: ['empty', 'k'], value: [1, 2] })).toBe(text.replace('empty:', 'empty:\n  k: [1, 2]'));
  });

  it('writes out an alias that is edited, and refuses to orphan one', () => {
    const aliased = 'a: &row {x: 1}\nb: *row\n';
    expect(edited(aliased, { at: ['b', 'x'], value: 2 })).toBe('a: &row {x: 1}\nb:\n  x: 2\n');
    expect(edited(aliased, { at: ['a'] })).toMatch(/"a" cannot be changed/);
  });
});

it('gives the same value as editing the parsed document, in any layout', () => {
  const key = fc.constantFrom('a', 'b', 'NO', 'x: y', 'é');
  const scalar = fc.oneof(fc.integer(), fc.constantFrom(null, true, '', 'a, b', '#', '1', 'two\nlines', '//', 1e-7));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const layouts = fc.constantFrom(
    JSON.stringify,
    printJson,
    (root) => JSON.stringify(root, null, 4).replaceAll('\n', ' // note, too\r\n'),
    (root) => stringify(root, { aliasDuplicateObjects: false }),
    (root) =>
      stringify(root, { aliasDuplicateObjects: false, indentSeq: false, nullStr: '~' }).replaceAll('\n', '\r\n'),
  );
  const pathsOf = (node, at) =>
    typeof node === 'object' && node !== null
      ? [
          at,
          [...at, Array.isArray(node) ? node.length : 'new'],
          ...Object.keys(node).flatMap((k) => pathsOf(node[k], [...at, Array.isArray(node) ? Number(k) : k])),
        ]
      : [at];
  fc.assert(
    fc.property(
      value,
      value,
      layouts,
      fc.nat(),
      fc.option(value, { nil: undefined, freq: 2 }),
      (a, b, layout, n, to) => {
        const root = { a, b };
        const paths = pathsOf(root, []).slice(1);
        const at = paths[n % paths.length];
        expect(parseSource(edited(layout(root), { at, value: to })).value).toEqual(withValueAt(root, at, to));
      },
    ),
    { seed: 4, numRuns: 1500 },
  );
});

describe('comments', () => {
  it('stay on the entries of a list that is replaced', () => {
    const text = 'range:\n  - 280 # chiller\n  - 400 # seal\n';
    expect(edited(text, { at: ['range'], value: [280, 390] })).toBe(text.replace('400', '390'));
    const list = 'all:\n  - a # one\n  - b # two\n  - c # three\n';
    expect(edited(list, { at: ['all'], value: ['a', 'c'] })).toBe(list.replace('- b # two', '# two (was on b)'));
  });

  it('move above a value that changes its shape or is emptied', () => {
    const text = 'laws:\n  thermal:\n    # in May\n    UA: 1.2\n';
    expect(edited(text, { at: ['laws', 'thermal', 'UA'] })).toBe('laws:\n  # in May (was on UA)\n  thermal: {}\n');
    expect(edited('{\n  "a": [1, /* low */ 2]\n}', { at: ['a'], value: 3 })).toBe(
      '{\n  /* low (was on 2) */\n  "a": 3\n}',
    );
    expect(edited('a: 1 # why\nb: 2\n', { at: ['a'] })).toBe('# why (was on a)\nb: 2\n');
  });

  it('stay on the entries of a list that gains one in the middle', () => {
    const value = ['z', 'a', 'b', 'c', 'd'];
    expect(edited('all:\n  - a # one\n  # last\n  - c # three\n', { at: ['all'], value })).toBe(
      'all:\n  - z\n  - a # one\n  - b\n  # last\n  - c # three\n  - d\n',
    );
    expect(edited('[\n  "a", // one\n  /* last */ "c"\n]', { at: [], value: ['a', 'b', 'c'] })).toBe(
      '[\n  "a", // one\n  "b",\n  /* last */ "c"\n]',
    );
  });

  it('of a deleted entry say whose they were, wherever they stood', () => {
    const text =
      'r:\n  # all\n\n  # main\n  target: # key\n    # fit\n    A: 1 # Smith\n    # n: 2\n  # minor\n  side: 2\n';
    expect(edited(text, { at: ['r', 'target'] })).toBe(
      'r:\n  # all\n\n  # main (was on target)\n  # key (was on target)\n  # fit (was on target > A)\n' +
        '  # Smith (was on target > A)\n    # n: 2 (was on target)\n  # minor\n  side: 2\n',
    );
    expect(edited('a: | # why\n  # text\nb: 2\n', { at: ['a'] })).toBe('# why (was on a)\nb: 2\n');
    expect(edited('a: |\n  # text\nb: 2\n', { at: ['b'] })).toBe('a: |\n  # text\n');
    expect(edited('a: [1, 2] # both\n', { at: ['a', 1] })).toBe('a: [1] # both\n');
    expect(edited('{\n  "a": 1 /* x */,\n  "b": 2\n}', { at: ['a'] })).toBe('{\n  /* x (was on a) */\n  "b": 2\n}');
    expect(edited('[1, /* two */ 2]', { at: [0] })).toBe('[/* two */ 2]');
  });

  it('name a component by its kind and a wire by its ends, once, whatever is deleted or added later', () => {
    const text = 'c:\n  - kind: a\n  # jacket\n  - kind: b\n  # wire\n  - { from: b.heat, to: a.heat }\nd: 1\n';
    expect(edited(text, { at: ['c', 1] }, { at: ['c', 1] }, { at: ['c', 1], value: { kind: 'e' } })).toBe(
      'c:\n  - kind: a\n  - kind: e\n  # jacket (was on b)\n  # wire (was on b.heat, a.heat)\nd: 1\n',
    );
  });

  it('are not ended by the name that marks them', () => {
    expect(edited('[\n  /* odd */\n  "a*/\\nb",\n  2\n]', { at: [0] })).toBe('[\n  /* odd (was on a* / b) */\n  2\n]');
  });

  it('stay with an entry that a fix moves to another key', () => {
    const text = 'bugdet: 3 # tight\nb: 2\n';
    expect(edited(text, { at: ['budget'], value: 3 }, { at: ['bugdet'] })).toBe(text.replace('bugdet', 'budget'));
  });

  it('all outlast the change or the emptying of any one value, once each', () => {
    const root = { a: { b: [1, 'x # y'], c: { d: '//' } }, e: [{ f: 1, g: [2] }, { f: 3 }], h: {}, i: 4 };
    const noted = (text, mark) => text.replace(/\n/g, (_, offset) => ` ${mark} note${offset}.\n`);
    const texts = [
      noted(stringify(root), '#'),
      noted(JSON.stringify(root, null, 2), '//'),
      noted(printJson(root), '//'),
    ];
    const paths = (node, at) => [
      at,
      ...Object.entries(typeof node === 'object' ? node : {}).flatMap(([key, inner]) =>
        paths(inner, [...at, Array.isArray(node) ? Number(key) : key]),
      ),
    ];
    const notes = (text) => text.match(/note\d+\./g).sort();
    for (const text of [...texts, ...texts.map((one) => one.replaceAll('\n', '\r\n'))]) {
      for (const at of paths(root, []).slice(1)) {
        for (const value of [undefined, 7, [], [7, 8, 9], { z: 1 }]) {
          const result = edited(text, { at, value });
          expect(parseSource(result).value, result).toEqual(withValueAt(root, at, value));
          expect(notes(result), result).toEqual(notes(text));
          if (value !== undefined) continue;
          // No note that is left unmarked has lost the line it was on.
          const lineOf = (source, note) => source.split('\n').find((line) => line.includes(note));
          for (const note of notes(text).filter((one) => !result.includes(`${one} (was on `))) {
            const emptiedParent = /[:[{-] (#|\/\/) note/.test(lineOf(text, note));
            if (!emptiedParent && !/^\s*[\]}]/.test(lineOf(text, note)))
              expect(lineOf(result, note), result).not.toMatch(/^\s*(#|\/\/)/);
          }
        }
      }
    }
  });
});
