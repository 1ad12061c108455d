import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { findAgent } from '../../agents/registry.ts';
import { trajectoryText } from '../../formats/trajectory.ts';
import { profileRun } from '../../study/campaign/profile.ts';
import { runAgent } from '../../study/campaign/run-agent.ts';
import { compiled, documentOf } from '../../study/testing.ts';
import { scratch } from '../testing.ts';

const { file, chemworld } = scratch();
const json = (...args: string[]) => JSON.parse(chemworld(['profile', ...args, '--json']).stdout);
const play = (world, agent: string, seed = 0) => runAgent(compiled(world), findAgent(agent).value, { seed });
const run = play('low-budget-characterization', 'greedy');
const saved = file('run.jsonl', trajectoryText(run));

it('prints the profile, with null for what needs a submission', () => {
  expect(json(saved)).toMatchObject({ ...profileRun(run), verified: true, complete: true });
  expect(chemworld(['profile', saved]).stdout).toMatch(/Closed lifecycle fraction +1\n.*local_model_quality +–/s);
});

it('asks questions without their answers, and marks a first-version submission', () => {
  expect(json(saved, '--questions').questions.map(Object.keys)).toEqual(Array(8).fill(['question', 'actions']));
  const { metrics } = json(saved, '--submission', resolve('src/study/campaign/fixtures/submission-1.json'));
  for (const name of ['uncertainty', 'local_model_quality', 'mechanism_explanation', 'explanation'])
    expect(metrics[name], name).toBeGreaterThan(0);
});

it('compares agents over splits', () => {
  const runs = ['greedy', 'random'].flatMap((agent) =>
    ['public-test', 'private-eval'].map((world_split) =>
      play({ ...documentOf('low-budget-characterization'), world_split }, agent),
    ),
  );
  const { groups, metrics } = json(...runs.map((one, i) => file(`${i}.jsonl`, trajectoryText(one))));
  const [a, b, c, d] = runs.map((one) => profileRun(one).best_score);
  expect(groups.map(({ name }) => name).slice(1, 3)).toEqual(['greedy, private-eval', 'random, public-test']);
  expect(groups[2].lead_of_first.mean).toBe(a - c);
  expect(metrics.public_private_gap).toBe((Math.abs(a - b) + Math.abs(c - d)) / 2);
});

it('counts a run once, however often and under whatever name it is given', () => {
  const other = file('other.jsonl', trajectoryText(play('low-budget-characterization', 'greedy', 1)));
  const { groups, files } = json(saved, other, saved, file('copy.jsonl', trajectoryText(run)));
  expect(groups).toEqual(json(saved, other).groups);
  expect(files.map(({ same_as }) => same_as)).toEqual([null, null, saved, saved]);
});

it('profiles a file that was cut off, with a warning', () => {
  const cut = file('cut.jsonl', trajectoryText(run).split('\n').slice(0, 8).join('\n'));
  const { status, stdout, stderr } = chemworld(['profile', cut, '--json']);
  expect([status, JSON.parse(stdout).coordinates.closed_lifecycle_fraction]).toEqual([0, 1 / 2]);
  expect(stderr).toMatch(/incomplete/);
  expect(JSON.parse(stdout)).toMatchObject({ complete: false, finished: false });
  expect(chemworld(['profile', cut]).stdout).toContain('Not finished: 7 of');
});

it.each([
  ['a raised score', /"leaderboard_score":[\d.]+/, '"leaderboard_score":0.99'],
  ['another model version', '"model_version":1', '"model_version":0'],
  ['a raised score in a file that is cut off', /"leaderboard_score":[\d.]+(.*\n).*/s, '"leaderboard_score":0.99$1'],
])('refuses a file with %s, alone or among others', (_, pattern, forgery) => {
  const forged = file('forged.jsonl', trajectoryText(run).replace(pattern, forgery));
  for (const files of [[forged], [saved, forged]]) {
    const { status, stdout, stderr } = chemworld(['profile', ...files, '--json']);
    expect([status, Object.keys(JSON.parse(stdout))]).toEqual([1, ['error', 'verified', 'causes']]);
    expect(stderr).toMatch(/forged\.jsonl: It does not replay exactly/);
  }
});

it('states the changed laws and the feedback, of one run and of several', () => {
  const changes = [{ experiment: 1, path: 'thermal.UA_W_K', value: 2 }];
  const feedback = { mode: 'delayed', by: 1 };
  const under = runAgent(run.world, findAgent('greedy').value, { interventions: changes, feedback });
  file('changed.jsonl', trajectoryText(under));
  const made = [{ ...changes[0], reached: true }];
  expect(json('changed.jsonl').conditions).toEqual({ changes: made, feedback });
  expect(chemworld(['profile', 'changed.jsonl']).stdout).toMatch(/thermal\.UA_W_K = 2 .* delayed by 1/);
  expect(json(saved, 'changed.jsonl').files.map(({ conditions }) => conditions.changes)).toEqual([[], made]);
  expect(chemworld(['profile', saved, 'changed.jsonl']).stdout).toContain('changed.jsonl: Changed laws: thermal');
});

it.each([
  [() => [file('world.json', documentOf('reaction-to-assay'))], /not a trajectory/],
  [() => [saved, '--submission', file('few.json', { predictions: [] })], /questions 1 to 8/],
  [() => [saved, saved, '--questions'], /one trajectory/],
])('exits 2 on unusable input, with the cause', (args, reason) => {
  expect(chemworld(['profile', ...args()])).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
});
