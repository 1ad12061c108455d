import { expect, test } from 'vitest';
import { begunAgain, isProgress } from './progress.ts';

const STORED_V1 = JSON.parse(
  '{"version":1,"draw":7,"answers":[{"picked":["none"],"actions":[{"operation":"quench"}],"retries":1},{"picked":["3"]}],"page":2,"settled":2}',
);

test('progress of the first version is read, and a damaged note is not', () => {
  const notes = [STORED_V1, null, 'text', { ...STORED_V1, answers: 3 }, { ...STORED_V1, page: null }];
  expect(notes.map(isProgress)).toEqual([true, false, false, false, false]);
});

test('trying again clears that answer and the later ones, and counts the try', () => {
  expect(begunAgain(STORED_V1, 0).answers).toEqual([{ retries: 2 }]);
  expect(begunAgain(STORED_V1, 1).answers).toEqual([STORED_V1.answers[0], { retries: 1 }]);
});
