import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { replay } from '../study/replay.ts';
import { runActions } from '../study/run.ts';
import { compiled } from '../study/testing.ts';
import stored from './fixtures/trajectory-v1.jsonl?raw';
import { publicTrajectoryText, readTrajectory, trajectoryFrom, trajectoryText } from './trajectory.ts';
import { readLines, splitLines } from './trajectory-lines.ts';

const world = compiled('reaction-to-assay');
const run = runActions(world, [{ operation: 'héat 🔥' }, ...world.protocols.reference]);
const text = trajectoryText(run);
const lines = text.trim().split('\n');
const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;

const reversed = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

describe('a file as people save it replays exactly', () => {
  test.each([
    ['as written', text],
    ['keys in another order', lines.map((line) => JSON.stringify(JSON.parse(line), reversed)).join('\n')],
    [
      'spaces between tokens',
      lines.map((line) => JSON.stringify(JSON.parse(line), null, 1).replaceAll('\n', '')).join('\n'),
    ],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${text}`],
    ['blank lines and indentation', `\n${text.replaceAll('\n', ' \n\n\t')}`],
  ])('%s', async (_, saved) => {
    expect(replay(readTrajectory(saved).value).exact).toBe(true);
    for (const content of [saved, gzipSync(strToU8(saved))]) {
      expect((await readLines(new Blob([content]))).value).toEqual(splitLines(saved).value);
    }
  });

  test('in pieces that split a character and a CRLF', async () => {
    const saved = '{"a":"é🔥"}\r\n\r\n{"b":1}\r\n';
    const pieces = [...strToU8(saved)].map((byte) => Uint8Array.of(byte));
    expect((await readLines(new Blob(pieces))).value).toEqual([
      { text: '{"a":"é🔥"}', number: 1 },
      { text: '{"b":1}', number: 3 },
    ]);
  });

  test('with an action at the nesting limit', () => {
    const deep = runActions(world, [JSON.parse(nested(LIMITS.nesting + 1))]);
    expect(deep.records[0].action).toBeInstanceOf(Array);
    expect(replay(readTrajectory(trajectoryText(deep)).value).exact).toBe(true);
  });
});

test('a stored file of the first format opens, reconciles and runs its actions', () => {
  const trajectory = readTrajectory(stored).value;
  const { run, complete, unreconciled } = replay(trajectory);
  expect([complete, unreconciled]).toEqual([true, []]);
  expect(run.records.map((record) => record.environment_outcome.transaction_status)).toEqual([
    'validation_failed',
    'rolled_back',
    'committed',
    'committed',
    'committed',
    'committed',
  ]);
});

test('a second action in a line, which a reader would take for the real one, is a mismatch', () => {
  const input = lines.with(2, lines[2].replace(/}$/, ',"action":"other"}')).join('\n');
  expect(replay(readTrajectory(input).value).mismatches[0]).toMatchObject({ step: 2, path: 'action' });
});

test('a file cut at any character of a step opens with the steps before it', () => {
  for (let length = 1; length < lines[1].length; length += 7) {
    expect(readTrajectory(`${lines[0]}\n${lines[1].slice(0, length)}`).value).toMatchObject({
      lines: [],
      closing: null,
    });
  }
});

describe('unusable input is refused with the cause', () => {
  test.each([
    ['nothing', ' \n', /is empty/],
    ['a world', JSON.stringify(world.document, null, 2), /This is a world, not a trajectory/],
    ['a public export', publicTrajectoryText(run), /public export/],
    ['a newer format', text.replace('trajectory-1', 'trajectory-99'), /newer format version/],
    ['half a header', text.slice(0, 100), /first line must be a whole/],
    ['a negative seed', text.replace('"seed":0', '"seed":-1'), /header's seed/],
    ['a damaged line', lines.with(2, lines[2].slice(9)).join('\n'), /Line 3 is not a JSON object/],
    ['a last line that is damaged, not cut off', text.replace(/}\n$/, ',}'), /Line 11 is not a JSON object/],
    ['a JSON array', `[${lines.join(',\n')}]`, /JSON array/],
    ['words after the end', `${text}thanks`, /Line 12 is not a JSON object/],
    ['two runs', text + text, /Line 12 is a second header/],
    [
      'an early closing line',
      [lines[0], lines.at(-1), ...lines.slice(1, -1)].join('\n'),
      /Line 3 follows the closing line/,
    ],
    ['a deep step', lines.with(1, `{"action":${nested(100_000)}}`).join('\n'), /Line 2 .* limit of 64 levels/],
    ['a deep header', text.replace('"agent":null', `"agent":${nested(100_000)}`), /limit of 64 levels/],
  ])('%s', (_, input, reason) => {
    expect(readTrajectory(input).reason).toMatch(reason);
  });

  test.each([
    ['a large file', new Uint8Array(2_000_000), /limit of 1 MB/],
    ['gzip that unpacks past the limit', gzipSync(new Uint8Array(5_000_000)), /limit of 1 MB/],
    ['gzip that is cut off in its header', gzipSync(strToU8(text)).slice(0, 50), /damaged or cut off/],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), /not UTF-8/],
  ])('%s', async (_, bytes, reason) => {
    expect((await readLines(new Blob([bytes]), 1_000_000)).reason).toMatch(reason);
  });
});

describe('fuzz', () => {
  const options = { seed: 5, numRuns: 150 };
  const outcomeOf = (input) => {
    const trajectory = readTrajectory(input);
    if (!trajectory.ok) return expect(trajectory.reason).toMatch(/\.$/);
    const { exact, causes } = replay(trajectory.value);
    return expect(causes.length === 0).toBe(exact);
  };

  test('spliced text gives a refusal or a verdict with a cause', () => {
    const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '"', '}', ',', '-', 'e999', 'null'));
    const splice = (at, cut, insert) => outcomeOf(text.slice(0, at) + insert + text.slice(at + cut));
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(40), junk, (...args) => void splice(...args)),
      options,
    );
  }, 60_000);

  test('any value at any place does too', () => {
    const file = lines.map((line) => JSON.parse(line));
    const place = (choices) =>
      choices.reduce(
        ([path, value], choice) => {
          const keys = value && typeof value === 'object' ? Object.keys(value) : [];
          const key = keys[choice % keys.length];
          return key ? [[...path, Array.isArray(value) ? Number(key) : key], value[key]] : [path, null];
        },
        [[], file],
      )[0];
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, { toString: 1, valueOf: 1 }));
    fc.assert(
      fc.property(fc.array(fc.nat(100), { minLength: 1, maxLength: 4 }), value, (choices, junk) => {
        outcomeOf(
          withValueAt(file, place(choices), junk)
            .map((line) => JSON.stringify(line))
            .join('\n'),
        );
      }),
      options,
    );
  }, 60_000);

  test.each([0, 2, lines.length - 1])('__proto__ in line %i is a field like any other', (index) => {
    const input = lines.with(index, lines[index].replace('{', '{"__proto__":{"polluted":true},')).join('\n');
    const { mismatches } = replay(trajectoryFrom(splitLines(input).value).value);
    expect(mismatches).toMatchObject([{ step: index, path: '__proto__', absent: 'replayed' }]);
    expect({}.polluted).toBeUndefined();
  });
});
