import { expect, test } from 'vitest';
import { classRows, sortedBy } from './class-rows.ts';
import { quantityOf, splitAtDifference } from './words.ts';

const RUN = { verdict: 'verified', detail: '', world: 'lab', worldId: 'a', score: 0.5, chain: null };

function rowsOf(runs) {
  const members = runs.map((_, i) => ({ key: `${i}`, name: `student ${i}` }));
  return classRows(members, Object.fromEntries(runs.map((run, i) => [i, { ok: true, value: { ...RUN, ...run } }])));
}

test('a verified run in a world with other laws than the rest of the class is remarked on', () => {
  const rows = rowsOf([{}, {}, { worldId: 'b' }, { world: 'another', worldId: 'c' }]);
  expect(rows.map(({ remarks }) => remarks.length)).toEqual([0, 0, 1, 0]);
});

test('copies of one run name each other', () => {
  const rows = rowsOf([{ chain: 'x' }, { chain: 'y' }, { chain: 'x' }]);
  expect(rows.map(({ remarks }) => remarks.join())).toEqual([
    expect.stringContaining('student 2'),
    '',
    expect.stringContaining('student 0'),
  ]);
});

test('a run without a score comes last in either order', () => {
  const rows = rowsOf([{ score: null }, { score: 0.9 }, { score: 0.1 }]);
  const scores = (descending) => sortedBy(rows, 'Score', descending).map(({ checked }) => checked.score);
  expect([scores(false), scores(true)]).toEqual([
    [0.1, 0.9, null],
    [0.9, 0.1, null],
  ]);
});

test.each([
  ['361.6305', '361.6315', ['361.63', '05', '']],
  ['"peaks at 1026 kPa"', '"peaks at 626 kPa"', ['"peaks at ', '1026', ' kPa"']],
  ['null', '0.99', ['', 'null', '']],
])('%s beside %s', (text, other, parts) => {
  expect(splitAtDifference(text, other)).toEqual(parts);
});

test.each([
  ['environment_outcome.state.temperature_K', 'Temperature', 'K'],
  ['environment_outcome.state.batch_mol.P', 'Batch P', 'mol'],
  ['environment_outcome.observation.pH_normalized', 'pH normalized', undefined],
])('the axis of %s', (path, name, unit) => {
  expect(quantityOf(path)).toEqual({ name, unit });
});
