import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { readTrajectory, trajectoryOf, writeTrajectory } from '../../formats/trajectory.ts';
import { replay } from '../replay.ts';
import { handIn, markHandIn, markingInWords } from './hand-in.ts';
import { play, runToHandIn } from './play.ts';
import { authored, lessonOf } from './testing.ts';

const lessons = BUNDLED_LESSONS.map(({ id }) => ({ id, lesson: lessonOf(id) }));
const commit = lessons.find(({ id }) => id === 'commit');
const perfect = play(commit.lesson, { draw: 0, answers: authored(commit.lesson) }).turns.map(({ answer, truth }) => ({
  ...answer,
  picked: truth,
}));
const wrong = (answer) => ({ ...answer, picked: ['noise'] });
const work = {
  draw: 7,
  takenBack: [{ from: 0, answers: [wrong(perfect[0])] }],
  answers: [{ ...perfect[0], retries: 1 }, perfect[1], wrong(perfect[2])],
};

const written = (...args) => readTrajectory(writeTrajectory(handIn(...args).value)).value;
const file = written(commit, work, 'Ada');
const edited = (path, value) => ({ ...file, header: withValueAt(file.header, path, value) });
const marked = (trajectory, atHand = lessons) => markingInWords(markHandIn(trajectory, () => atHand));
const kinds = (trajectory) => replay(trajectory).causes.map(({ kind }) => kind);

test('a hand-in is the run, bit for bit, with the answers beside it', () => {
  const { hand_in: _, ...header } = file.header;
  const plain = trajectoryOf(runToHandIn(commit.lesson, work, 'Ada'));
  expect({ ...file, header }).toEqual(plain);
  expect([replay(file).exact, marked(file)]).toEqual([true, '1 of 3 right the first time']);
  expect(markHandIn(plain, () => lessons)).toBeNull();
});

test('the stored sample replays exactly and keeps its name and marks', () => {
  const stored = readTrajectory(readFileSync('src/formats/fixtures/hand-in-v1.jsonl', 'utf8')).value;
  expect([replay(stored).exact, stored.header.agent, marked(stored)]).toEqual([
    true,
    'Ada',
    '1 of 3 right the first time',
  ]);
});

test.each(lessons)('a hand-in of $id verifies, and is marked as its student was told', (atHand) => {
  const answers = authored(atHand.lesson).map((answer, i) => {
    const { kind, protocol } = atHand.lesson.questions[i];
    const trials = [{ protocol, expectsToTell: true }];
    return kind === 'identify' ? { trials, picked: ['child'] } : { ...answer, picked: ['2'] };
  });
  const own = written(atHand, { draw: 3, answers }, null);
  expect([replay(own).exact, markHandIn(own, () => lessons).marks]).toEqual([true, own.header.hand_in.marks]);
});

test('raised marks are an edit, and are not believed', () => {
  const raised = edited(['hand_in', 'marks', 'first_time'], 3);
  expect([kinds(raised), marked(raised)]).toEqual([
    ['edited_answers'],
    '1 of 3 right the first time (the file says 3 of 3)',
  ]);
});

test.each([
  ['a mended answer', ['hand_in', 'work', 'answers', 2], perfect[2], ['edited_answers']],
  ['a miss cut out', ['hand_in', 'work', 'takenBack'], undefined, ['edited_answers']],
  ['the answers of another', ['hand_in'], written(commit, work, 'Ben').header.hand_in, ['edited_answers']],
  ['no answers at all', ['hand_in'], 5, ['edited_answers']],
  ['another name', ['agent'], 'Ben', ['edited_header']],
])('a hand-in with %s does not verify', (_, path, value, causes) => {
  expect(kinds(edited(path, value))).toEqual(causes);
});

test.each([
  ['answers that are not those of its run', ['work', 'answers', 2], {}, /do not give its run/],
  ['answers of no shape', ['work', 'answers', 0, 'picked'], 7, /hand_in\.work\.answers\.0\.picked is not valid/],
  ['too many tries', ['work', 'takenBack'], Array(1001).fill(work.takenBack[0]), /takenBack.*1000/],
  ['a later format', ['schema_version'], 'chemworld-studio-hand-in-2', /newer format version/],
])('a hand-in with %s is not marked', (_, path, value, reason) => {
  expect(markHandIn(edited(['hand_in', ...path], value), () => lessons)).toMatchObject({
    marks: null,
    remark: expect.stringMatching(reason),
  });
});

test('a changed name and a cut file are each given as the reason for no marks', () => {
  expect(marked(edited(['agent'], 'Bob'))).toMatch(/name and answers.*edited after/);
  expect(marked({ ...file, closing: null })).toMatch(/cut off/);
});

test('without its lesson the marks are only a claim, and a reworded lesson is found by its title', () => {
  expect(marked(file, [])).toMatch(/^Not marked\. .*not at hand.*\(the file says 1 of 3\)$/);
  const reworded = lessonOf('commit', (text) => text.replace('summary: ', 'summary: Now '));
  expect(marked(file, [{ id: 'mine', lesson: reworded }])).toBe('1 of 3 right the first time');
});
