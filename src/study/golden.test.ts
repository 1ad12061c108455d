// Golden runs: self-contained worlds and actions with the hash after each step, kept for one model version.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MODEL_VERSION } from '../kernel/version.ts';
import { USE_CASES } from './qualification/use-cases.ts';
import { runActions } from './run.ts';
import { compiled, documentOf } from './testing.ts';

const FILE = new URL('fixtures/golden.jsonl', import.meta.url);

const read = () =>
  existsSync(FILE)
    ? readFileSync(FILE, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
const hashesOf = ({ world, actions, seed }) =>
  runActions(compiled(world), actions, { seed }).records.map(({ hash }) => hash.slice(0, 16));

// They can be renewed only once the version has been raised.
if (process.env.RENEW_GOLDEN && read().every(({ model_version }) => model_version < MODEL_VERSION)) {
  const examples = ['first-reaction', 'react-extract-crystallize', 'flow-then-distil'].map((id) => {
    const world = documentOf(id);
    return { id, world, seed: 0, actions: Object.values(world.protocols)[0] };
  });
  const lines = [...USE_CASES, ...examples].map(({ id, world, seed, actions }) => {
    const run = { id, model_version: MODEL_VERSION, world: { ...world, protocols: {} }, seed, actions };
    return `${JSON.stringify({ ...run, hashes: hashesOf(run) })}\n`;
  });
  writeFileSync(FILE, lines.join(''));
}

test('the golden runs are of this model version', () => {
  expect([...new Set(read().map(({ model_version }) => model_version))]).toEqual([MODEL_VERSION]);
});

test.each(read())('$id gives the numbers of its model version', (golden) => {
  expect(hashesOf(golden)).toEqual(golden.hashes);
});
