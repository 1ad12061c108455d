import { expect, test } from 'vitest';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { play } from './play.ts';
import { authored, lessonOf } from './testing.ts';

function tellings(lesson, first) {
  const answers = authored(lesson).with(0, { actions: [first] });
  return play(lesson, { draw: 0, answers }).turns.map(({ telling }) => telling);
}

test.each(BUNDLED_LESSONS)('the author’s actions get the author’s words in "$id"', ({ id }) => {
  const lesson = lessonOf(id);
  expect(play(lesson, { draw: 0, answers: authored(lesson) }).turns.map(({ telling }) => telling)).toEqual(
    lesson.questions.map(({ title, text, why }) => ({ title, text, why, caveat: null })),
  );
});

test('a choice is the same action by its label as by its index', () => {
  const lesson = lessonOf('commit', (text) => text.replace('solvent: ethanol', 'solvent: 1'));
  const [first] = tellings(lesson, { volume_L: 0.03, solvent: 'ethanol', operation: 'add_solvent' });
  expect(first.why).toBe(lesson.questions[0].why);
});

test('a changed action is explained by what it did, and the story goes on with a caveat', () => {
  const lesson = lessonOf('commit');
  const [first, second] = tellings(lesson, { ...lesson.questions[0].action, solvent: 'water' });
  expect(first.why).toMatch(/with your action carried out/);
  expect(second).toMatchObject({ text: lesson.questions[1].text, caveat: expect.stringContaining('question 1') });
});

test('a run that had no accident hears of none', () => {
  const lesson = lessonOf('runaway');
  const [, ...later] = tellings(lesson, { ...lesson.questions[0].action, target_temperature_K: 300 });
  expect(later.map(({ text }) => text.split('.')[0])).toEqual(Array(2).fill('At step 3, `heat` committed'));
  expect(JSON.stringify(later)).not.toMatch(/accident|used up|runaway/);
});

test('a run that had no failure hears of none', () => {
  const [, second] = tellings(lessonOf('recovery'), { operation: 'add_solvent', solvent: 'water', volume_L: 0.01 });
  expect(JSON.stringify(second)).not.toMatch(/fail|spoil/);
  expect(second.text).toMatch(/^At step 1, `add_solvent` committed/);
});

test('the story ends where a step that is run for the student fares otherwise', () => {
  const lesson = lessonOf('commit', (text) =>
    text.replace('add_reagent, amount_mol: 0.015', 'add_solvent, solvent: ethanol, volume_L: 0.06'),
  );
  const [, second] = tellings(lesson, { ...lesson.questions[0].action, volume_L: 0.06 });
  expect(second.text).toMatch(/^At step 2, `add_solvent` was stopped at/);
});
