import { describe, expect, it } from 'vitest';
import { withProvenance } from '../charts/provenance.ts';
import { departure } from './about.ts';
import { provenanceOf, rankingTable, samePlan } from './sweep-plan.ts';

const effect = (path, gap, split) => ({
  change: { path, value: 2 },
  from: 1,
  parent: 1,
  child: 1 + gap,
  gap,
  split,
  seed: 4,
  unit: 'mol',
  sd: null,
});
const plan = {
  spec: { worldText: '{}', seed: 4, actions: [{ operation: 'terminate' }] },
  probe: { channel: 'physical_state', quantity: 'P' },
  trials: ['a', 'b', 'c'].map((path, i) => ({ path, seed: 4 + i })),
  setting: { World: 'batch' },
};
const sweep = {
  plan,
  effects: [effect('a', 0.25, null), effect('b', -0.5, 4)],
  refusals: [{ path: 'c', seed: 4, reason: 'Too hot.' }],
};

describe('an exported sweep', () => {
  it('has a row for every law, with its remark, the conditions and the warnings', () => {
    const { header, rows } = withProvenance(rankingTable(sweep), provenanceOf('ranking', sweep));
    const records = rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
    expect(rows.map(({ length }) => length)).toEqual(Array(3).fill(header.length));
    expect(records).toMatchObject([
      { Law: 'b', 'Gap P (mol)': -0.5, 'Parent value': 1, Remark: 'status differs at step 4', World: 'batch', Seed: 4 },
      { Law: 'a', Remark: null, 'Effect on': 'Hidden: P' },
      { Law: 'c', 'Gap P (mol)': null, Remark: 'Too hot.' },
    ]);
    expect(records[0].Warnings).toMatch(
      /^1 of 3 forks gave no value\. Too hot\. In 1 of the forks an action has another status/,
    );
  });

  it('states what was held fixed, and not what was swept', () => {
    const fixed = { World: 'batch', Law: 'a', 'Parent value': 1, 'Effect on': 'Hidden: P' };
    expect(provenanceOf('range', sweep).conditions).toEqual({ ...fixed, Seed: 4 });
    expect(provenanceOf('seeds', sweep).conditions).toEqual({ ...fixed, Seeds: '4 to 6', 'Child value': 2 });
  });
});

it('a stored sweep is of today’s settings until one that it ran on changes', () => {
  expect(samePlan(plan, { ...structuredClone(plan), setting: { World: 'renamed' } })).toBe(true);
  for (const other of [{ worldText: '{ }' }, { actions: [] }])
    expect(samePlan(plan, { ...plan, spec: { ...plan.spec, ...other } })).toBe(false);
  expect(samePlan(plan, { ...plan, trials: plan.trials.slice(1) })).toBe(false);
});

it.each([
  [{}, null],
  [{ source: 'carried' }, null],
  [{ change: { path: 'a', value: [0, 1] } }, 'The child’s value has changed'],
  [{ worldId: 'edited' }, 'The parent has been edited'],
  [{ source: 'outline' }, 'Other actions are run'],
])('a study’s description after %j departs from the fork in: %s', (edit, words) => {
  const about = { name: '', description: '', change: { path: 'a', value: [1, 0] }, worldId: 'w' };
  expect(departure(about, { ...structuredClone(about), source: null, ...edit })).toBe(words);
});
