import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { oneStep, worldOf } from '../../study/testing.ts';
import { BIN, scratch } from '../testing.ts';

const { folder, file, chemworld } = scratch();
const at = (...names) => join(folder, ...names);
const text = (...names) => readFileSync(at(...names), 'utf8');
const json = (args) => JSON.parse(chemworld([...args, '--json']).stdout);
const WORLD = file(
  'tiny.json',
  worldOf(['reaction', 'thermal', 'observation'], { task: { budget: 40, episode_mode: 'campaign' } }),
);
const EXAMPLE = ['--agent-command', `node "${resolve('docs/examples/agent.mjs')}"`];
const PLAN = ['evaluate', WORLD, '--agent', 'scripted,greedy+permuted', ...EXAMPLE, '--seeds', '0-1'];

function contents(name) {
  const files = readdirSync(at(name), { recursive: true }).filter((one) => statSync(at(name, one)).isFile());
  return Object.fromEntries(files.map((one) => [one, text(name, one)]));
}

/** A killed process whose parent has gone may stay a zombie in a container. */
function isAlive(name) {
  const stat = `/proc/${text(name).trim()}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, 'utf8'));
}

test('threads, shards and resuming give the same folder, which the report verifies', () => {
  expect(json([...PLAN, '--jobs', '2', '--out', 'whole'])).toMatchObject({ runs: 6, played: 6, failed: [] });
  for (const shard of [1, 2]) chemworld([...PLAN, '--jobs', '1', '--shard', `${shard}/2`, '--out', `shard-${shard}`]);
  cpSync(at('shard-2'), at('shard-1'), { recursive: true });
  expect(contents('shard-1')).toEqual(contents('whole'));

  truncateSync(at('shard-1/runs/tiny/scripted/seed-0.jsonl'), 9000);
  rmSync(at('shard-1/runs/tiny/scripted/seed-1.outcome.json'));
  expect(json([...PLAN, '--jobs', '1', '--out', 'shard-1'])).toMatchObject({ resumed: 4, played: 2 });
  expect(chemworld([...PLAN, '--seeds', '0-2', '--out', 'shard-1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('differs in: seeds.'),
  });
  expect(contents('shard-1')).toEqual(contents('whole'));

  const { verified, tasks } = json(['report', 'whole', '--jobs', '2']);
  const [scripted, , example] = tasks[0].agents;
  expect([verified, example.iqm.value > scripted.iqm.value]).toEqual([true, true]);

  const record = 'runs/tiny/agent/seed-1.jsonl';
  file(`whole/${record}`, text('whole', record).replace('"reward":0', '"reward":1'));
  file('whole/report/runs.csv', 'my notes');
  expect(chemworld(['report', 'whole', '--jobs', '1'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`edited  ${record}`),
  });
  expect(readdirSync(at('whole/report')).filter((name) => name.includes('earlier'))).toEqual(['runs.earlier-1.csv']);
});

test('a program that crashes, is silent, babbles or never ends is a failed run, and leaves no process', () => {
  const programs = {
    crashed: ['echo oh dear >&2; exit 3', 'code 3'],
    idle: ['true', 'without taking an action'],
    silent: ['sleep 600', 'silent for 2 s'],
    babbling: ['yes hello & cat >/dev/null', '100 lines in a row'],
    endless: [`while echo '{"method": "describe"}'; do read -r reply; done`, 'time limit of 3 s'],
  };
  const agents = Object.entries(programs).flatMap(([name, [command]]) => [
    ...['--agent-name', name],
    ...['--agent-command', `sleep 600 & echo $! >'${at(name)}'; ${command}`],
  ]);
  const limits = ['--silence-limit', '2', '--time-limit', '3', '--jobs', '2'];
  const { failed, report } = json([
    'evaluate',
    WORLD,
    ...agents,
    ...limits,
    '--seeds',
    '0',
    '--out',
    'bad',
    '--report',
  ]);
  expect(failed.map(({ reason }) => reason)).toEqual(
    Object.values(programs).map(([, words]) => expect.stringContaining(words)),
  );
  expect(report.verified).toBe(true);
  expect(report.tasks[0].agents).toMatchObject(Array(5).fill({ runs: 1, failed: 1, iqm: { value: 0 } }));
  expect(text('bad/runs/tiny/crashed/seed-0.stderr.txt')).toBe('oh dear\n');
  expect(Object.keys(programs).filter(isAlive)).toEqual([]);
});

test.each(['SIGINT', 'SIGKILL'])('after %s no agent lives on, and its run is still to do', async (signal) => {
  const agent = `echo $$ >'${at(signal)}'; exec sleep 600`;
  const args = [BIN, 'evaluate', WORLD, '--agent-command', agent, '--seeds', '0', '--out', `${signal}-out`];
  const evaluator = spawn(process.execPath, args, { cwd: folder, env: { ...process.env, TMPDIR: folder } });
  await vi.waitUntil(() => existsSync(at(signal)) && text(signal), 60_000);
  expect(isAlive(signal)).toBe(true);
  evaluator.kill(signal);
  expect(await once(evaluator, 'exit')).toEqual([null, signal]);
  await vi.waitUntil(() => !isAlive(signal), 60_000);
  expect(existsSync(at(`${signal}-out/runs`))).toBe(false);
});

test('a program is found from where the command was typed, and is told of no path, key or seed', () => {
  file('my spy.sh', `echo '{"method": "reset"}'; read -r reply; { echo "$@" "$reply"; pwd; ls -A; env; } >&2`);
  const args = ['--suite', 'diagnostic', '--key', 'open sesame', '--count', '1', '--shard', '2/2', '--seeds', '987654'];
  const env = { ...process.env, PWD: folder, KEY: 'open sesame', OUT: at('spied/runs'), API_TOKEN: 'kept' };
  spawnSync(process.execPath, [BIN, 'evaluate', ...args, '--agent-command', 'sh "my spy.sh"', '--out', 'spied'], {
    cwd: folder,
    env,
  });
  const seen = text('spied/runs/electrochemical-conversion-0/spy/seed-987654.stderr.txt');
  expect(seen).toContain('API_TOKEN=kept');
  expect([folder, 'sesame', '987654'].filter((secret) => seen.includes(secret))).toEqual([]);
  expect(readdirSync(at('spied/worlds'))).toEqual(['electrochemical-conversion-0.json']);
});

test('the key may stay off the command line, and reaches no program from there either', () => {
  const family = { vary: [{ law: 'reaction.reactions.main.k', times: [0.5, 2] }] };
  file('keyed.json', { ...oneStep({ k: 0.002 }), task: { evaluation: { score: 'yield' } }, family });
  const withKey = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], { cwd: folder, env: { ...process.env, CHEMWORLD_KEY: 'open sesame' } });
  withKey('generate', 'keyed.json', '--count', '1', '--out', 'by-variable');
  chemworld(['generate', 'keyed.json', '--count', '1', '--key', 'open sesame', '--out', 'by-option']);
  expect(contents('by-variable')).toEqual(contents('by-option'));
  withKey('evaluate', 'by-variable', '--agent-command', 'env >&2', '--seeds', '0', '--out', 'keyless');
  const seen = text('keyless/runs/test-0/env/seed-0.stderr.txt');
  expect([seen.includes('PATH='), seen.includes('sesame')]).toEqual([true, false]);
});

test.each([
  [['--suite', 'core', '--key', ' '], '--key'],
  [['--suite', 'core'], '--key'],
  [[WORLD, '--agent', 'bayesian+loud'], 'permuted'],
  [[WORLD, '--shard', '0/2'], 'from 1 to N'],
  [[WORLD, '--out', '.'], 'holds other files'],
])('%j is refused before anything is written', (args, words) => {
  expect(chemworld(['evaluate', '--out', 'never', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect([existsSync(at('never')), existsSync(at('evaluation.json'))]).toEqual([false, false]);
});
