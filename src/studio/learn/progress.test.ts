import { expect, test } from 'vitest';
import { begunAgain, furtherOf, isOldProgress } from './progress.ts';

const STORED_V1 = JSON.parse(
  '{"version":1,"draw":7,"answers":[{"picked":["none"],"actions":[{"operation":"quench"}],"retries":1},{"picked":["3"]}],"page":2,"settled":2}',
);

test('progress of the first version is read, and a damaged note is not', () => {
  const notes = [STORED_V1, null, 'text', { ...STORED_V1, answers: 3 }, { ...STORED_V1, page: null }];
  expect(notes.map(isOldProgress)).toEqual([true, false, false, false, false]);
});

test('trying again clears that answer and the later ones, and counts the try', () => {
  expect(begunAgain(STORED_V1, 0).answers).toEqual([{ retries: 2 }]);
  expect(begunAgain(STORED_V1, 1).answers).toEqual([STORED_V1.answers[0], { retries: 1 }]);
});

test('a tab that has only opened a lesson never erases the answers of another', () => {
  const opened = { draw: 1, answers: [] };
  const again = begunAgain(STORED_V1, 0);
  expect([furtherOf(opened, STORED_V1), furtherOf(STORED_V1, opened)]).toEqual([STORED_V1, STORED_V1]);
  expect(furtherOf(again, STORED_V1)).toBe(again);
});
