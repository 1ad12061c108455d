import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseSubmission } from '../study/campaign/submission.ts';
import { readLesson } from './lesson.ts';

it.each([
  ['lesson', 'src/formats/fixtures/lesson-v1.yaml', /(?<=seed: )\d+/g, (text) => readLesson(text).value?.document],
  [
    'submission',
    'src/study/campaign/fixtures/submission-1.json',
    /(?<=": )[\d.]+/g,
    (text) => parseSubmission(JSON.parse(text)).value,
  ],
])('reads numbers in quotes in a %s', (_, path, numbers, read) => {
  const text = readFileSync(path, 'utf8');
  const quoted = text.replace(numbers, '"$&"');
  expect(quoted).not.toBe(text);
  expect(read(quoted)).toBeDefined();
  expect(read(quoted)).toEqual(read(text));
});
