import { expect, test } from 'vitest';
import { marksInWords } from '../../contract/marks.ts';
import { marksOf, totalOf } from './marks.ts';
import { play } from './play.ts';
import { authored, lessonOf } from './testing.ts';

/** The author's actions, each with the prediction that comes true. */
function perfect(lesson) {
  const { turns } = play(lesson, { draw: 0, answers: authored(lesson) });
  return turns.map(({ answer, truth }) => ({ ...answer, picked: truth }));
}

const brief = (lesson, work) =>
  marksOf(lesson, { draw: 0, ...work }).map(({ firstTime, right, tries }) => [firstTime, right, tries]);

test('a goal that took several attempts was not right the first time', () => {
  const lesson = lessonOf('rejection');
  const { action, example } = lesson.questions[1];
  const answers = perfect(lesson).with(1, { actions: [action, action, action, ...example] });
  expect(marksInWords(totalOf(marksOf(lesson, { draw: 0, answers: perfect(lesson) })))).toBe(
    '4 of 4 right the first time',
  );
  expect(marksInWords(totalOf(marksOf(lesson, { draw: 0, answers })))).toBe('3 of 4 right the first time');
  expect(brief(lesson, { answers })[1]).toEqual([false, true, 4]);
});

test('a step on the way to a goal is no miss, and one that falls short is', () => {
  const lesson = lessonOf('runaway');
  const { action, example } = lesson.questions[2];
  const markOf = (...actions) => brief(lesson, { answers: perfect(lesson).with(2, { actions }) })[2];
  const short = { ...example[0], duration_s: 60 };
  expect(markOf({ operation: 'add_solvent', solvent: 'toluene', volume_L: 0.07 }, action)).toEqual([true, true, 1]);
  expect(markOf(short, example[0])).toEqual([false, true, 2]);
  const inStages = lessonOf('runaway', (text) =>
    text.replace('example:\n', `example:\n      - ${JSON.stringify(short)}\n`),
  );
  expect(brief(inStages, { answers: perfect(inStages) })[2]).toEqual([true, true, 1]);
});

test('going back neither costs a mark nor forgives a miss', () => {
  const lesson = lessonOf('commit');
  const [first, second, third] = perfect(lesson);
  const takenBack = [{ from: 0, answers: [first, { ...second, picked: ['noise'] }] }];
  expect(brief(lesson, { takenBack, answers: [{ ...first, retries: 1 }, second, third] })).toEqual([
    [true, true, 1],
    [false, true, 2],
    [true, true, 1],
  ]);
});

test('an answer that stood while a later one was tried again counts once', () => {
  const lesson = lessonOf('commit');
  const [first, second] = perfect(lesson).map((answer) => ({ ...answer, picked: ['noise'] }));
  const work = { takenBack: [{ from: 1, answers: [first, second] }], answers: [first, { ...second, retries: 1 }] };
  expect(brief(lesson, work)).toEqual([
    [false, false, 1],
    [false, false, 2],
    [false, false, 0],
  ]);
});

test('tries of which only the count was stored are misses', () => {
  const lesson = lessonOf('commit');
  expect(brief(lesson, { answers: [{ ...perfect(lesson)[0], retries: 2 }] })[0]).toEqual([false, true, 3]);
});
