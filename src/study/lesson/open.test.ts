import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { bundledWorld } from '../../formats/bundled.ts';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { parseSource } from '../../formats/source.ts';
import { openLesson } from './open.ts';
import { play } from './play.ts';

const SAMPLE = readFileSync('src/formats/fixtures/lesson-v1.yaml', 'utf8');
const DOCUMENT = parseSource(SAMPLE).value;
const SEEDED = { seed: 6 };

function pathsIn(value, at = []) {
  if (typeof value !== 'object' || value === null) return [at];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return [at, ...entries.flatMap(([key, inner]) => pathsIn(inner, [...at, key]))];
}

test('a lesson of the first format version opens, as YAML or JSON, however its lines end', () => {
  const { questions } = openLesson(SAMPLE).value;
  expect(questions.map(({ kind }) => kind)).toEqual(['predict', 'achieve', 'find_edit', 'identify']);
  for (const text of [JSON.stringify(DOCUMENT), `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`]) {
    expect(openLesson(text).value.questions).toEqual(questions);
  }
});

test('the example in the manual opens', () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/lessons.md', 'utf8'));
  expect(openLesson(text).reason).toBeUndefined();
});

test.each([
  ['title: Too early', 'titel: Too early', /question 1, title: It is missing\.\nLine 9, question 1, titel: This key/],
  ['operation: quench', 'operation: Quench', /question 1, action.operation: Write "quench"/],
  [
    '    ask: gate',
    '    ask: gate\n    before: [{ operation: heet }]',
    /^Line 13, question 1, before item 1: It is rejected/,
  ],
  ['title: Too early', 'title:', /question 1, title: It is empty/],
  ['kind: achieve', 'kind: quiz', /^Line 14, question 2, kind: It must be one of .*predict/],
  ['ask: gate', 'ask: mood', /^Line 12, question 1, ask: It must be one of .*outcome/],
  ['ask: gate', 'ask: trend', /question 1, quantity: It is missing/],
  ['    action: { operation: quench }\n', '', /question 1, action: It is missing/],
  ['volume_mL', 'volume_ml', /^Line 18, question 2, goal.quantity: .*Did you mean "volume_mL"/],
  [', at_least: 20', '', /goal: Give a quantity together with/],
  ['at_least: 20', 'at_least: 50', /question 2, example: The example does not reach the goal.* 30 mL/],
  ['UA_W_K', 'UA', /question 4, law: There is no law "thermal.UA"/],
  ['value: 0.1', 'value: -1', /question 4, value: thermal.UA_W_K/],
  ['value: 0.1', 'value: 1.2', /The parent has this value already/],
  ['instrument: hplc', 'instrument: nmr', /question 4, protocol: No measurement here commits/],
  ['world: first-reaction', 'world: { components: [{ kind: reactor }] }', /^Line 5, world/],
  ['lesson-1', 'lesson-2', /newer format version/],
  ['minutes: 5', 'minutes: [5', /^Line \d+, column/],
])('"%s" changed to "%s" is refused with its place', (from, to, message) => {
  expect(openLesson(SAMPLE.replace(from, to)).reason).toMatch(message);
});

test('another kind of file is named', () => {
  expect(openLesson(bundledWorld('first-reaction').text).reason).toBe('This is a world, not a lesson.');
});

test('a question that comes after the end of the run is refused', () => {
  const { text } = BUNDLED_LESSONS.find(({ id }) => id === 'rejection');
  expect(openLesson(text.replace('budget: 20', 'budget: 7')).reason).toMatch(/question 4, action: The run has ended/);
});

function expectPlayableOrRefused(text) {
  const lesson = openLesson(text);
  if (!lesson.ok) return expect(lesson.reason).toMatch(/\w{3}.*\w{3}/);
  const answers = lesson.value.questions.map(({ action, example, protocol }) => ({
    picked: ['1'],
    actions: example ?? [action],
    trials: [{ protocol, expectsToTell: true }],
  }));
  const { turns } = play(lesson.value, { draw: 0, answers });
  return expect(turns.filter(({ verdict }) => verdict)).toHaveLength(answers.length);
}

test('with any one value replaced, a lesson is refused in words or can be played to its end', () => {
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '__proto__', 'constructor', 1e300));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(DOCUMENT)), values, (at, value) => {
      expectPlayableOrRefused(JSON.stringify(withValueAt(DOCUMENT, at, value)) ?? '');
    }),
    { ...SEEDED, numRuns: 80 },
  );
});

test('with any stretch of its text damaged, likewise', () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(30), fc.string({ maxLength: 4 }), (at, length, junk) => {
      expectPlayableOrRefused(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at + length));
    }),
    { ...SEEDED, numRuns: 80 },
  );
});
