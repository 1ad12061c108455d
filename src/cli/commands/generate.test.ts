import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneStep } from '../../study/testing.ts';
import { scratch } from '../testing.ts';

const { folder, file, chemworld } = scratch();
file('mine.json', {
  ...oneStep({ k: 0.002 }),
  composition_id: '../my world',
  task: { evaluation: { score: 'yield' } },
  family: { vary: [{ law: 'reaction.reactions.main.k', times: [0.5, 2] }] },
});
const generate = (out, key, ...more) => chemworld(['generate', 'mine.json', '--key', key, '--out', out, ...more]);
const filesIn = (out) =>
  readdirSync(join(folder, out)).map((name) => [name, readFileSync(join(folder, out, name), 'utf8')]);

test('writes the same worlds, and nothing else, whatever the count and the threads', () => {
  const { worlds } = JSON.parse(generate('three', 'k', '--count', '3', '--jobs', '2', '--json').stdout);
  expect(generate('two', 'k', '--count', '2', '--jobs', '1').status).toBe(0);
  expect(filesIn('three').map(([name]) => name)).toEqual(['my-world-0.json', 'my-world-1.json', 'my-world-2.json']);
  expect(filesIn('two')).toEqual(filesIn('three').slice(0, 2));
  const run = JSON.parse(chemworld(['run', worlds[2].file, '--protocol', 'best', '--json']).stdout);
  expect(run.best_score).toBe(worlds[2].best_score);
});

test('may be given again, and neither replaces nor adds to the worlds of another key', () => {
  expect([1, 2].map(() => generate('kept', 'k', '--count', '1').status)).toEqual([0, 0]);
  const before = filesIn('kept');
  expect(generate('kept', 'other', '--count', '2', '--jobs', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another key/),
  });
  expect(filesIn('kept')).toEqual(before);
});

test.each([
  [['ester-hydrolysis', '--key', 'k'], /declares no family/],
  [['reaction-to-asay', '--key', 'k'], /reaction-to-assay/],
  [['reaction-to-assay', '--key', ' '], /blank/],
  [['reaction-to-assay', '--key', 'k', '--count', '10001'], /from 1 to 10000/],
])('refuses %j', (args, words) => {
  expect(chemworld(['generate', ...args, '--out', 'none'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(words),
  });
});
