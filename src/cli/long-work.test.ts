// Progress, interruption, gzip, and input that is large.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { readLines } from '../formats/trajectory-lines.ts';
import { checkWorld } from '../formats/world.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { runActions } from '../study/run.ts';
import { compiled, worldOf } from '../study/testing.ts';
import { BIN, scratch } from './testing.ts';

vi.mock('../kernel/compiler/compile.ts', { spy: true });
vi.mock('../contract/json.ts', { spy: true });

const { folder, file, chemworld } = scratch();
const at = (name) => join(folder, name);
const tiny = (task, rest) => worldOf(['reaction', 'thermal', 'observation'], { task, ...rest });
const LONG = tiny({ budget: 100_000, episode_mode: 'campaign' });
const { outline } = compiled(LONG).card.task;
const RUN = ['run', file('world.json', tiny({ budget: 12 })), '--actions', file('actions.json', outline)];
const replayOf = (name) => JSON.parse(chemworld(['replay', name, '--json']).stdout);
const INCOMPLETE = { complete: false, causes: [{ kind: 'incomplete' }] };

test('a terminal gets progress that is erased at the end, and a pipe gets none', () => {
  const terminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true', BIN];
  const fork = [...RUN.with(0, 'fork'), '--set', 'thermal.UA_W_K=0.2'];
  for (const args of [
    [...RUN, '--out', 'a.jsonl'],
    [...RUN, '--seeds', '0-1', '--out', 'two'],
    ['profile', 'two/seed-0.jsonl', 'two/seed-1.jsonl'],
    fork,
  ]) {
    const { stderr } = spawnSync(process.execPath, [...terminal, ...args], { cwd: folder, encoding: 'utf8' });
    expect(stderr).toMatch(/: \d of \d (steps|seeds|files) \(\d+%\)/);
    expect(stderr.endsWith('\r\x1b[K')).toBe(true);
  }
  expect(chemworld(RUN).stderr).toBe('');
});

test.each([
  ['one thread', ['--seeds', '0-3', '--out', '.'], /^seed-0.jsonl$/],
  ['two threads', ['--seeds', '0-3', '--jobs', '2', '--out', '.'], /^seed-[01].jsonl$/],
  ['gzip', ['--out', 'run.jsonl.gz'], /^run.jsonl.gz$/],
])('Ctrl+C leaves files that open: %s', async (name, args, expected) => {
  mkdirSync(at(name));
  const watcher = watch(at(name));
  const child = spawn(process.execPath, [BIN, 'run', file('long.json', LONG), '--agent', 'scripted', ...args], {
    cwd: at(name),
  });
  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  const left = readdirSync(at(name));
  expect(left.length).toBeGreaterThan(0);
  for (const one of left)
    expect([one, replayOf(join(name, one))]).toMatchObject([expect.stringMatching(expected), INCOMPLETE]);
});

test('the replay of a stopped run says whether its steps agree', () => {
  chemworld([...RUN, '--out', 'whole.jsonl']);
  const stopped = readFileSync(at('whole.jsonl'), 'utf8').split('\n').slice(0, 3).join('\n');
  const honest = chemworld(['replay', file('stopped.jsonl', stopped)]);
  expect([honest.status, honest.stdout]).toEqual([1, expect.stringMatching(/incomplete.*\n.*its steps agree/)]);
  expect(honest.stdout).not.toContain('mismatch');
  const edited = chemworld(['replay', file('edited.jsonl', stopped.replace(/"reward":0/, '"reward":1'))]);
  expect(edited.stdout).toContain('The first mismatch is in step 1');
  expect(edited.stdout).not.toContain('steps agree');
});

test.runIf(existsSync('/dev/full'))('a failed write to stdout exits 2', () => {
  for (const args of [[...RUN, '--json'], ['--help'], ['serve', 'world.json'], ['mcp', 'world.json']]) {
    const options = {
      cwd: folder,
      input: '{}\n',
      encoding: 'utf8',
      stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'],
    };
    expect(spawnSync(process.execPath, [BIN, ...args], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('ENOSPC'),
    });
  }
});

test('a .gz name gets gzip, which opens while it is being written and is not replaced meanwhile', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', 'world.json', '--out', 'live.jsonl.gz'], { cwd: folder });
  for (const request of [{ method: 'reset' }, { method: 'step', params: { action: outline[0] } }]) {
    server.stdin.write(`${JSON.stringify(request)}\n`);
    await once(server.stdout, 'data');
  }
  const meanwhile = replayOf('live.jsonl.gz');
  for (const out of ['live.jsonl.gz', 'live.jsonl.gz', 'plain.jsonl']) chemworld([...RUN, '--out', out]);
  server.stdin.end();
  await once(server, 'exit');
  expect(meanwhile).toMatchObject({ steps: 1, ...INCOMPLETE });
  expect(replayOf('live.earlier-1.jsonl.gz')).toMatchObject({ steps: 1, exact: true });
  expect(existsSync(at('live.earlier-2.jsonl.gz'))).toBe(false);
  expect(gunzipSync(readFileSync(at('live.jsonl.gz')))).toEqual(readFileSync(at('plain.jsonl')));
});

test('gzip members that are cut anywhere, and arrive in any pieces, give every whole line', async () => {
  const lines = Array.from({ length: 30 }, (_, i) => `${'反応'.repeat(i)}${i}`);
  const members = lines.map((line) => gzipSync(`${line}\n`));
  const bytes = Buffer.concat(members);
  const cuts = fc.integer({ min: members[0].length, max: bytes.length });
  const property = fc.asyncProperty(cuts, fc.integer({ min: 1, max: 200 }), async (cut, size) => {
    const pieces = Array.from({ length: Math.ceil(cut / size) }, (_, i) =>
      bytes.subarray(i * size, Math.min(cut, (i + 1) * size)),
    );
    const { value } = await readLines({ size: cut, stream: () => ReadableStream.from(pieces) });
    const whole = lines.filter((_, i) => Buffer.concat(members.slice(0, i + 1)).length <= cut);
    expect(value.slice(0, whole.length).map(({ text }) => text)).toEqual(whole);
  });
  await fc.assert(property, { seed: 1, examples: [[bytes.length, 1]] });
});

test('a flood of blank lines is refused at the limit', () => {
  writeFileSync(at('padded.gz'), Buffer.concat(Array(400).fill(gzipSync('\n'.repeat(1e6)))));
  expect(chemworld(['replay', 'padded.gz'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 2,000,000 lines'),
  });
});

test.each([
  ['ascending', 1],
  ['descending', -1],
])('changes of law in %s order are compiled once each', (_, order) => {
  const world = compiled(LONG);
  const interventions = Array.from({ length: 20 }, (_, i) => ({
    experiment: i,
    path: 'thermal.UA_W_K',
    value: 1 + i / 20,
  })).sort((a, b) => order * (a.experiment - b.experiment));
  compileWorld.mockClear();
  runActions(world, Array(20).fill(outline).flat(), { interventions });
  expect(compileWorld).toHaveBeenCalledTimes(20);
});

test.each(['laws', 'task'])(
  'thousands of faults in %s are listed up to the limit, without a copy of the document for each',
  (section) => {
    const faults = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`k${i}`, 1]));
    withValueAt.mockClear();
    const { diagnostics } = checkWorld(JSON.stringify({ ...tiny({}), [section]: faults }, null, 200));
    expect(new Set(diagnostics.map(({ range }) => range.line)).size).toBe(1001);
    expect(diagnostics.at(-1).message).toContain('2,000 more problems');
    expect(withValueAt.mock.calls.length).toBeLessThan(100);
  },
);

test('profile neither pools nor pairs different tasks, even under one id', () => {
  const other = file('other.json', tiny({ budget: 13 }));
  for (const [i, world] of [RUN[1], other, 'reaction-to-assay'].entries())
    chemworld([...RUN.with(1, world), '--out', `task${i}.jsonl`]);
  const files = ['task0.jsonl', 'task1.jsonl', 'task2.jsonl'];
  const { groups } = JSON.parse(chemworld(['profile', ...files, '--json']).stdout);
  expect(groups).toMatchObject(Array(3).fill({ runs: 1, lead_of_first: null }));
  expect(chemworld(['profile', ...files]).stdout).not.toContain('Lead of the first');
});
