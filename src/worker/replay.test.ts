import { expect, test } from 'vitest';
import { BUNDLED_WORLDS, bundledWorld } from '../formats/bundled.ts';
import { trajectoryText } from '../formats/trajectory.ts';
import { runActions } from '../study/run.ts';
import { compiled, oneStep } from '../study/testing.ts';
import { replay } from './replay.ts';
import { LineStore } from './replay-lines.ts';

const worldText = bundledWorld('reaction-to-assay').text;
const example = (edit, text = worldText) => replay.example(text, edit).value;
const open = async (id, file, against = 'replay') =>
  (await replay.open({ id, file, against, worldText, lessons: [] })).value;
const rewritten = async (file, change) => new Blob([change(await file.text())]);

test.each(BUNDLED_WORLDS)('the example of an edited action is found in $id', async ({ text }) => {
  const { findings } = await open(1, example('action', text));
  expect(findings).toMatchObject([{ kind: 'edited_action', diverges: true }]);
});

test('a run on a member of a family says which', async () => {
  const member = { family: 'one-step', index: 3, changes: [] };
  const factsIn = async (document) => {
    const file = new Blob([trajectoryText(runActions(compiled(document), []))]);
    return Object.fromEntries((await open(1, file)).facts);
  };
  expect(await factsIn({ ...oneStep({ k: 1 }), member })).toHaveProperty('Family member', 'one-step-3');
  expect(await factsIn(oneStep({ k: 1 }))).not.toHaveProperty('Family member');
});

test('a trace has both sides, and they part at the edit', async () => {
  const { differing, firstNumber } = await open(1, example('action'));
  const [{ left, right }] = await replay.traces(1, [firstNumber]);
  expect(left.findIndex((value, i) => value !== right[i]) + 1).toBe(differing[0]);
});

test('a later question stops an earlier one, whose steps are no longer given', async () => {
  const [first, second] = await Promise.all([open(1, example('none')), open(2, example('score'))]);
  expect([first, second.differing]).toEqual([undefined, [8]]);
  expect([replay.step(1, 8), replay.step(2, 8).differences.count]).toEqual([null, 1]);
});

test('a cut-off file shows its missing closing line with the last step', async () => {
  const { marks } = await open(1, await rewritten(example('none'), (text) => text.slice(0, -200)));
  expect(replay.step(1, marks.status.length).closing.fields).toMatchObject([{ path: 'closing', left: null }]);
});

test('a file whose world cannot be built still shows its recorded steps', async () => {
  const answer = await open(1, await rewritten(example('none'), (text) => text.replace('"thermal"', '"oven"')));
  expect(answer).toMatchObject({ differing: [0], unreconciled: null, marks: { status: { length: 8 } } });
  expect(replay.step(1, 4).sides).toMatchObject([{ status: 'committed' }, null]);
});

test('two runs are the same, or their changed law is named', async () => {
  expect((await open(1, example('none'), example('none'))).differing).toEqual([]);
  const other = JSON.stringify({ ...JSON.parse(worldText), laws: { instance: { spread: 0 } } });
  const { findings } = await open(2, example('none'), example('none', other));
  expect(findings.map(({ kind }) => kind)).toEqual(['other_setup', 'other_result']);
  expect(findings[0].message).toMatch(/instance\.spread is [\d.]+ in A and 0 in B/);
});

test('against Design, a changed law is a mismatch unless the run’s conditions are taken', async () => {
  const interventions = [{ experiment: 0, path: 'thermal.UA_W_K', value: 2 }];
  const world = compiled('reaction-to-assay');
  const file = new Blob([trajectoryText(runActions(world, world.protocols.reference, { interventions }))]);
  const { findings, facts } = await open(1, file, 'design');
  expect(findings).toMatchObject([{ kind: 'other_conditions', step: 0 }]);
  expect(Object.fromEntries(facts)).toMatchObject({
    'Changed laws': 'thermal.UA_W_K = 2 from the start',
    Feedback: 'as measured',
    Episode: expect.stringMatching(/^Finished: 8 of/),
  });
  expect((await open(2, file, 'design-as-run')).differing).toEqual([]);
});

test('lines come back as they were stored, plain, packed or in the open block', () => {
  const store = new LineStore(64);
  const lines = Array.from({ length: 200 }, (_, i) => (i % 9 === 0 ? '' : `{"é":${i}}`));
  for (const [i, line] of lines.entries()) store.add(2 * i, line);
  expect(lines.map((_, i) => store.get(2 * i))).toEqual(lines);
  expect([store.has(3), store.get(3)]).toEqual([false, undefined]);
});
