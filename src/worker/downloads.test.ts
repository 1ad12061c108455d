// What the studio hands out, the studio opens.
import { expect, test } from 'vitest';
import { LIMITS } from '../contract/limits.ts';
import { readableText, trajectoryFile } from '../formats/readable.ts';
import { trajectoryText } from '../formats/trajectory.ts';
import { runActions } from '../study/run.ts';
import { compiled, worldOf } from '../study/testing.ts';
import { downloads } from './downloads.ts';
import { files } from './files.ts';
import { forks } from './forks.ts';

const nested = (levels) => JSON.parse(`${'['.repeat(levels)}1${']'.repeat(levels)}`);
const actions = [{ operation: 'add_reagent', amount_mol: 0.01 }];
const specOf = (rest) => ({
  worldText: JSON.stringify(worldOf(['reaction', 'thermal', 'observation'], rest)),
  seed: 0,
  actions,
});
const DEEPEST = { protocols: { odd: [nested(LIMITS.nesting - 3)] } };
const NOT_MADE = { ok: false, reason: expect.stringContaining('could not be opened again') };

test.each([
  ['is nested to the limit', DEEPEST],
  ['holds a line separator', { task: { description: 'One\u2028two' } }],
])('the run of a world that %s is known as a trajectory', async (_, rest) => {
  const { file } = (await downloads.trajectory(specOf(rest), 'whole')).value;
  expect(await files.identify(file)).toMatchObject({ kind: 'trajectory' });
});

test('a trajectory comes with the number of steps that were run', async () => {
  const spec = { ...specOf({ task: { budget: 4 } }), actions: Array(6).fill(actions[0]) };
  expect((await downloads.trajectory(spec, 'whole')).value.steps).toBe(4);
});

test('a trajectory is made up to the limit, and refused past it', async () => {
  const run = runActions(compiled('first-reaction'), actions);
  const text = trajectoryText(run);
  expect(await trajectoryFile(run, Buffer.byteLength(text)).value.text()).toBe(text);
  expect(trajectoryFile(run, Buffer.byteLength(text) - 1)).toEqual(NOT_MADE);
});

test('a document that only its layout takes past the limit is written on one line', () => {
  expect(readableText(`[1,${' '.repeat(LIMITS.documentBytes)}2]`)).toEqual({ ok: true, value: '[1,2]' });
});

test('a study or a list of actions that would be refused is not made', async () => {
  const study = { name: 'Deep', description: null, change: { path: 'thermal.UA_W_K', value: 1 }, checks: [] };
  expect(forks.studyText(specOf(DEEPEST), study)).toEqual(NOT_MADE);
  expect(downloads.actionsText([...actions, nested(LIMITS.nesting)])).toEqual(NOT_MADE);
  expect(downloads.actionsText([]).ok).toBe(false);
  expect(await files.identify(new Blob([downloads.actionsText(actions).value]))).toMatchObject({ kind: 'actions' });
});
