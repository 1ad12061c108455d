import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing.ts';

const { folder, file, chemworld } = scratch();
const BATCH = [
  { operation: 'add_solvent', solvent: 'water', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'wait', duration_s: 600, stirring_speed_rpm: 1200 },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];
const LAW = 'reaction.reactions.target.Ea_J_mol';

function world(name, task) {
  const components = ['reaction', 'thermal', 'observation'].map((kind) => ({ kind }));
  return file(name, { schema_version: 'chemworld-studio-world-1', composition_id: 'tiny', components, task });
}

function recorded(name, on, actions, ...flags) {
  expect(chemworld(['run', on, '--actions', file('actions.json', actions), '--out', name, ...flags]).status).toBe(0);
  return name;
}

function replayed(...args) {
  const { status, stdout } = chemworld(['replay', ...args]);
  return { status, words: stdout, json: JSON.parse(chemworld(['replay', ...args, '--json']).stdout) };
}

const plain = world('world.json', { budget: 12 });
const campaign = world('campaign.json', { budget: 40, episode_mode: 'campaign' });

test('a changed law is always named, and against a world it passes only with the same flag', () => {
  const flags = ['--change', `1:${LAW}=55000`];
  const run = recorded('changed.jsonl', campaign, [...BATCH, ...BATCH], ...flags);
  const conditions = { feedback: null, changes: [{ experiment: 1, path: LAW, value: 55000, reached: true }] };
  const words = expect.stringContaining(`${LAW} = 55000 after 1 experiment`);
  expect(replayed(run)).toMatchObject({ status: 0, words, json: { conditions } });
  expect(replayed(run, '--against', campaign, ...flags)).toMatchObject({ status: 0, words, json: { conditions } });
  const honest = chemworld(['replay', recorded('plain.jsonl', campaign, [...BATCH, ...BATCH]), '--json']);
  const unasked = replayed(run, '--against', campaign);
  expect(unasked.json.best_score).toBe(JSON.parse(honest.stdout).best_score);
  expect(unasked).toMatchObject({
    status: 1,
    words: expect.stringMatching(/Best score: 0\.1\d* in the replay, and 0\.79\d* in the file/),
    json: { exact: false, first_mismatch: { step: 0, path: 'interventions' }, causes: [{ kind: 'other_conditions' }] },
  });
});

test('a hidden change and a feedback mode are given as run takes them', () => {
  const [hidden, feedback] = [
    ['--hidden-change', `1:${LAW}=55000`],
    ['--feedback', 'delayed:2'],
  ];
  const run = recorded('hidden.jsonl', campaign, BATCH, '--seed', '3', ...hidden, ...feedback);
  const status = (...flags) => chemworld(['replay', run, '--against', campaign, ...flags]).status;
  expect([status(...hidden, ...feedback, '--seed', '3'), status(...hidden), status(...feedback)]).toEqual([0, 1, 1]);
  expect(chemworld(['replay', run, ...hidden])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--against'),
  });
});

test('a made-up chain is a mismatch against a world too', () => {
  const text = readFileSync(join(folder, recorded('run.jsonl', plain, BATCH)), 'utf8');
  const madeUp = file('no-chain.jsonl', text.replace(/"(hash|chain)":"\w+"/g, '"$1":"0"'));
  expect(replayed(madeUp, '--against', plain)).toMatchObject({
    status: 1,
    words: expect.stringContaining('The chain was made up'),
    json: { causes: [{ kind: 'broken_chain', step: 0 }] },
  });
});

test('a whole file of an episode that did not finish says so', () => {
  expect(replayed(recorded('short.jsonl', plain, BATCH.slice(0, 1)), '--against', plain)).toMatchObject({
    status: 0,
    words: expect.stringContaining('Not finished: 1 of 12 actions, no final assay.'),
    json: { exact: true, complete: true, finished: false, steps: 1, budget: 12, assays: 0, best_score: null },
  });
});

test('an easier task passes where no result shows it, and is named with the seed', () => {
  const easy = world('easy.json', { budget: 12, evaluation: { threshold: 0.01 } });
  const task = ['scoring.threshold was 0.01 and is 0.55'];
  expect(replayed(recorded('easy.jsonl', easy, BATCH, '--seed', '7'), '--against', plain)).toMatchObject({
    status: 0,
    words: expect.stringMatching(new RegExp(`Seed: 7.*Finished.*${task[0]}.*not one of the task’s seeds`, 's')),
    json: { exact: true, causes: [], seed: 7, finished: true, world_differences: { laws: [], task } },
  });
});
