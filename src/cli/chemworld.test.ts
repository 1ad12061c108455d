import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentOf, worldOf } from '../study/testing.ts';
import { BIN, scratch } from './testing.ts';

const { folder, file, chemworld } = scratch();
const json = (...args) => {
  const { status, stdout } = chemworld([...args, '--json']);
  return { status, value: JSON.parse(stdout) };
};
const actions = file('actions.json', documentOf('first-reaction').protocols.guided);

test('the build leaves the command executable, so that a link to it outlasts a rebuild', () => {
  expect(() => accessSync(BIN, constants.X_OK)).not.toThrow();
});

test('check accepts with 0, rejects with 1 and refuses what is no world with 2', () => {
  expect(json('check', 'reaction-to-assay')).toMatchObject({
    status: 0,
    value: { accepted: true, diagnostics: [], contract: { task: { budget: 18 } } },
  });
  const rejected = file('rejected.json', worldOf(['reaction', 'thermal', 'observation'], { task: { budget: 3 } }));
  expect(json('check', rejected)).toMatchObject({
    status: 1,
    value: { accepted: false, diagnostics: [{ code: 'resource_impossibility', path: 'task.budget', line: 16 }] },
  });
  expect(chemworld(['run', rejected, '--actions', actions]).status).toBe(1);
  expect(chemworld(['check', actions])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a list of actions, not a world'),
  });
  expect(chemworld(['check', 'reaction-to-asay'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "reaction-to-assay"'),
  });
});

test.each([
  [['--seed', '-1']],
  [['--seeds', '9-1']],
  [['--jobs', '0']],
  [['--agent', 'nobody']],
  [['--change', '1:no.such.law=2']],
  [['--out', '.']],
])('run refuses %j with 2', (flags) => {
  expect(chemworld(['run', 'first-reaction', '--actions', actions, ...flags])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/\w/),
  });
});

test('laws lists paths with their domains', () => {
  expect(json('laws', 'first-reaction').value).toContainEqual(
    expect.objectContaining({ path: 'reaction.reactions.target.Ea_J_mol', unit: 'J/mol', min: expect.any(Number) }),
  );
});

test('run writes a trajectory that replays, and one that was edited or cut off does not', () => {
  const { value } = json('run', 'first-reaction', '--actions', actions, '--seed', '2', '--out', 'run.jsonl');
  expect(new Set(value.steps.map((step) => step.transaction_status))).toEqual(
    new Set(['committed', 'validation_failed', 'rolled_back']),
  );
  expect(json('replay', 'run.jsonl')).toMatchObject({ status: 0, value: { exact: true, first_mismatch: null } });
  const text = readFileSync(join(folder, 'run.jsonl'), 'utf8');
  const edited = file('edited.jsonl', text.replace(/"leaderboard_score":0[\d.]+/, '"leaderboard_score":0.99'));
  expect(json('replay', edited)).toMatchObject({
    status: 1,
    value: {
      first_mismatch: { step: value.steps.length, path: 'evaluation_outcome.leaderboard_score', recorded: 0.99 },
    },
  });
  expect(json('replay', file('cut.jsonl', text.slice(0, -500)))).toMatchObject({
    status: 1,
    value: { exact: false, complete: false },
  });
});

test("run leaves out actions after the episode's end, with a warning", () => {
  const long = file('long.json', Array(20).fill('junk'));
  expect(chemworld(['run', 'reaction-to-assay', '--actions', long])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('2 later action(s)'),
  });
});

test('run and profile agree that assays outside the workflow give no best score', () => {
  const args = ['run', 'reaction-to-crystallization', '--agent', 'random'];
  expect(chemworld([...args, '--seed', '4', '--out', 'skipped.jsonl']).stdout).toMatch(/no best score.*4 of 4/);
  expect(json('profile', 'skipped.jsonl').value.best_score).toBeNull();
  expect(json(...args, '--seeds', '4').value).toMatchObject([{ assays: 4, eligible_assays: 0, best_score: null }]);
});

test('run states its conditions, on one seed and on many', () => {
  const flags = ['--feedback', 'delayed:1', '--change', '1:thermal.UA_W_K=2'];
  const args = ['run', 'reaction-optimization-standard', '--agent', 'scripted', ...flags];
  const changes = [{ experiment: 1, path: 'thermal.UA_W_K', value: 2, reached: true }];
  for (const seeds of [[], ['--seeds', '0-1']]) {
    expect([json(...args, ...seeds).value].flat()[0].conditions).toEqual({
      feedback: { mode: 'delayed', by: 1 },
      changes,
    });
    expect(chemworld([...args, ...seeds]).stdout).toMatch(/thermal.UA_W_K = 2 after 1 experiment.*delayed by 1/s);
  }
});

test('run says when an agent will not follow the protocol that it is given', () => {
  const warnings = (agent) =>
    chemworld(['run', 'three-tanks', '--protocol', 'reference', '--agent', agent, '--scores-only']).stderr;
  expect(warnings('greedy')).toBe('Warning: greedy chooses its own actions, so --protocol changes no result.\n');
  expect(warnings('scripted')).toBe('');
});

test('many seeds give the same files whatever the number of jobs', () => {
  const files = (jobs) => {
    const { value } = json(
      'run',
      'low-budget-characterization',
      '--agent',
      'greedy',
      '--seeds',
      '0-4',
      '--jobs',
      jobs,
      '--out',
      jobs,
    );
    expect(value.map(({ seed }) => seed)).toEqual([0, 1, 2, 3, 4]);
    return readdirSync(join(folder, jobs)).map((name) => readFileSync(join(folder, jobs, name), 'utf8'));
  };
  const alone = files('1');
  expect(new Set(alone).size).toBe(5);
  expect(files('3')).toEqual(alone);
});

test('studio serves its own files on loopback, and no others', async () => {
  const server = spawn(process.execPath, [BIN, 'studio', '--port', '0']);
  try {
    const said = String(await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]));
    expect(said).toContain('http://');
    const { hostname, port } = new URL(/http\S+/.exec(said)[0]);
    const status = async (path) => (await once(get({ hostname, port, path }), 'response'))[0].resume().statusCode;
    expect(hostname).toBe('127.0.0.1');
    expect(await status('/')).toBe(200);
    for (const path of ['/../cli/chemworld.js', '/%2e%2e/%2e%2e/package.json', '/%', '/constructor'])
      expect(await status(path)).toBe(404);
  } finally {
    server.kill();
  }
});

test('a hidden change comes on some seeds and never on others, and replays', () => {
  const hidden = ['--hidden-change', '0.5:thermal.UA_W_K=0.2', '--feedback', 'delayed:1'];
  const { value } = json(
    'run',
    'reaction-optimization-standard',
    '--agent',
    'random-search',
    '--seeds',
    '0-7',
    '--out',
    'hidden',
    ...hidden,
  );
  const changed = value.filter(
    ({ file }) => JSON.parse(readFileSync(join(folder, file), 'utf8').split('\n')[0]).interventions.length > 0,
  );
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThan(8);
  expect(json('replay', changed[0].file).value.exact).toBe(true);
});

test('a change that the run ends before is not stated as made', () => {
  const flags = ['--agent', 'random', '--seed', '1', '--hidden-change', '1:reaction.reactions.target.Ea_J_mol=70000'];
  expect(chemworld(['run', 'reaction-optimization-standard', ...flags]).stdout).toMatch(
    /Changed laws: none \(planned, but not reached: .*70000 after 5 experiments\)/,
  );
});
