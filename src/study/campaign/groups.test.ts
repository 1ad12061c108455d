import { expect, test } from 'vitest';
import { Run } from '../run.ts';
import { compiled, documentOf } from '../testing.ts';
import { grouped, setupOf } from './groups.ts';

const world = compiled('reaction-optimization-standard');
const law = { path: 'thermal.UA_W_K', value: 2 };
const hidden = { ...law, probability: 0.5 };
const study = (options, on = world) =>
  Array.from({ length: 12 }, (_, seed) => setupOf(new Run(on, { seed, agent: 'a', ...options })));
const sizes = (...studies) =>
  Object.fromEntries([...grouped(studies.flat()).members].map(([name, runs]) => [name, runs.length]));

test.each([0, 1, 2, 3])('a law changed after %i experiments is a study of its own', (experiment) => {
  const changed = study({ interventions: [{ ...law, experiment }] });
  expect(Object.values(sizes(study({}), changed))).toEqual([12, 12]);
  expect(grouped([...study({}), ...changed])).toMatchObject({ alike: false, hidden: [] });
});

test('a hidden change that only some seeds draw is one study, also on top of a change that was asked for', () => {
  const runs = study({ hidden });
  expect(new Set(runs.map(({ changes }) => changes.all.length))).toEqual(new Set([0, 1]));
  expect([sizes(runs), grouped(runs).hidden]).toEqual([{ a: 12 }, ['thermal.UA_W_K = 2']]);
  const interventions = [{ path: 'reaction.reactions.target.Ea_J_mol', value: 70_000, experiment: 0 }];
  expect(sizes(study({ hidden, interventions }))).toEqual({ a: 12 });
});

test('plain runs on seeds that would have drawn the change are another study', () => {
  expect(sizes(study({ hidden }), study({ agent: 'b' }))).toEqual({
    'a, hidden thermal.UA_W_K = 2': 12,
    'b, no changed law': 12,
  });
  expect(sizes(study({ hidden: { ...law, probability: 1 } }), study({}))['a, no changed law']).toBe(12);
});

test('another objective under the same name is another task', () => {
  const document = documentOf('reaction-optimization-standard');
  const other = compiled({ ...document, task: { ...document.task, objective: 'yield' } });
  expect(Object.values(sizes(study({}), study({}, other)))).toEqual([12, 12]);
});
