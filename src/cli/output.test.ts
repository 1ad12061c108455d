// Every command that writes, against the files that it must not harm.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { replay } from '../study/replay.ts';
import { runActions } from '../study/run.ts';
import { RunSession } from '../study/session.ts';
import { compiled, worldOf } from '../study/testing.ts';
import { draftFor, takeName } from './output/names.ts';
import { EpisodeFiles } from './output/sinks.ts';
import { recording } from './recorded-session.ts';
import { runOnce } from './run-job.ts';
import { summaryOf } from './run-report.ts';
import { BIN, scratch } from './testing.ts';

const { folder, file, chemworld } = scratch();
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), 'utf8');
const tiny = (task = { budget: 12 }, rest = {}) => worldOf(['reaction', 'thermal', 'observation'], { task, ...rest });
const world = compiled(tiny());
const { outline } = world.card.task;
const OLD_RUN = trajectoryText(runActions(world, outline, { seed: 99 }));
file('world.json', tiny());
file('actions.json', outline);
file(
  'peer.jsonl',
  JSON.stringify({
    schema_version: 'chemworld-trajectory-0.2',
    task_id: 'reaction-to-assay',
    seed: 0,
    step: 1,
    action: outline[0],
    transaction_status: 'committed',
  }),
);

const lines = (...requests) => requests.map((request) => `${JSON.stringify(request)}\n`).join('');
const step = (action = outline[0]) => ({ method: 'step', params: { action } });
const reset = (seed) => ({ method: 'reset', params: { seed } });
const tool = (name, fields) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: fields } });
const ONE_STEP = { serve: lines(reset(0), step()), mcp: lines(tool('add_reagent', { amount_mol: 0.01 })) };

/** A folder of its own with these files. */
function room(name, files = {}) {
  mkdirSync(at(name));
  for (const [one, content] of Object.entries(files)) file(`${name}/${one}`, content);
  return name;
}

function replayed(text) {
  const { value } = readTrajectory(text);
  return { seed: value.header.seed, steps: value.lines.length, exact: replay(value).exact };
}

function runsIn(name) {
  return Object.fromEntries(readdirSync(at(name)).map((one) => [one, replayed(read(`${name}/${one}`))]));
}

function server(out, command = 'serve') {
  const child = spawn(process.execPath, [BIN, command, 'world.json', '--out', out], { cwd: folder });
  const exit = once(child, 'exit');
  return {
    ask(request) {
      child.stdin.write(lines(request));
      return once(child.stdout, 'data');
    },
    end() {
      child.stdin.end();
      return exit;
    },
  };
}

const FORK = ['fork', 'world.json', '--actions', 'actions.json', '--set', 'thermal.UA_W_K=0.2', '--child-out'];
const RUN = ['run', 'world.json', '--actions', 'actions.json', '--out'];
const WRITERS = {
  run: (out) => chemworld([...RUN, out]),
  'run --seeds': (out) => chemworld([...RUN, dirname(out), '--seeds', '0-1', '--jobs', '2']),
  import: (out) => chemworld(['import', 'peer.jsonl', '--out', out]),
  fork: (out) => chemworld([...FORK, out]),
  serve: (out) => chemworld(['serve', 'world.json', '--out', out], ONE_STEP.serve),
  mcp: (out) => chemworld(['mcp', 'world.json', '--out', out], ONE_STEP.mcp),
};

describe.each(Object.entries(WRITERS))('%s', (command, write) => {
  const NAME = 'seed-1.jsonl';
  const input = command === 'import' ? 'peer.jsonl' : 'world.json';

  test.each([
    ['a symbolic link', symlinkSync],
    ['a hard link', linkSync],
  ])('refuses %s to its input', (kind, link) => {
    const here = room(`${command} ${kind}`);
    const before = read(input);
    link(at(input), at(`${here}/${NAME}`));
    expect(write(`${here}/${NAME}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('is an input') });
    expect([read(input), readdirSync(at(here))]).toEqual([before, [NAME]]);
  });

  test('refuses a file of another kind, and a path that cannot work', () => {
    const here = room(`${command} notes`, { [NAME]: 'My notes.' });
    expect(write(`${here}/${NAME}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('would replace it') });
    expect(write(`${here}/${NAME}/${NAME}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`not a directory (ENOTDIR). In full it is ${at(here)}`),
    });
    expect([read(`${here}/${NAME}`), readdirSync(at(here))]).toEqual(['My notes.', [NAME]]);
  });

  test('writes through a link into an empty file, which keeps its permissions', () => {
    const [here, there] = [room(`${command} link`), room(`${command} target`, { private: '' })];
    chmodSync(at(`${there}/private`), 0o600);
    symlinkSync(`../${there}/private`, at(`${here}/${NAME}`));
    expect(write(`${here}/${NAME}`).status).toBe(0);
    expect(lstatSync(at(`${here}/${NAME}`)).isSymbolicLink()).toBe(true);
    expect(readdirSync(at(there))).toEqual(['private']);
    expect(statSync(at(`${there}/private`)).mode & 0o777).toBe(0o600);
    expect(chemworld([command === 'fork' ? 'check' : 'replay', `${there}/private`]).status).toBe(0);
  });
});

test.each([[[...RUN, 'world.json']], [[...RUN, './actions.json']], [[...FORK, 'not-made-yet/../world.json']]])(
  '%j names an input',
  (args) => {
    expect(chemworld(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('is an input') });
    expect(JSON.parse(read('world.json'))).toEqual(tiny());
  },
);

test('a world does not replace a run, nor a run a world', () => {
  const here = room('kinds', { run: OLD_RUN, world: tiny() });
  expect(WRITERS.fork(`${here}/run`).stderr).toContain('This is a trajectory, and a world would');
  expect(WRITERS.run(`${here}/world`).stderr).toContain('This is a world, and a trajectory would');
});

test('a whole file replaces one of its kind by taking its name, not by writing into it', () => {
  const here = room('again', { run: OLD_RUN, world: tiny(undefined, { lineage: [{}] }) });
  const packed = `${here}/packed`;
  writeFileSync(at(packed), gzipSync(OLD_RUN));
  linkSync(at(`${here}/run`), at('second-name'));
  expect([WRITERS.run(`${here}/run`), WRITERS.run(packed), WRITERS.fork(`${here}/world`)]).toMatchObject(
    Array(3).fill({ status: 0 }),
  );
  expect([read(`${here}/run`), read(packed)].map(replayed)).toMatchObject([{ seed: 0 }, { seed: 0 }]);
  expect(JSON.parse(read(`${here}/world`)).lineage).toHaveLength(1);
  expect([read('second-name'), readdirSync(at(here))]).toEqual([OLD_RUN, ['packed', 'run', 'world']]);
});

test('pipes and devices are written to where they are', () => {
  const here = room('streams');
  const script = `set -e; cw() { "${process.execPath}" "${BIN}" "$@"; }
    cw ${RUN.join(' ')} >(cat > ${here}/substituted); wait $!
    mkfifo fifo; cat fifo > ${here}/piped & cw serve world.json --out fifo <<< "$1"; wait; test -p fifo
    cw ${RUN.join(' ')} /dev/fd/3 3> ${here}/descriptor
    echo 'A log.' > log; cw ${RUN.join(' ')} /dev/stdout >> log
    cw serve world.json --out /dev/null <<< "$1$1"; test -c /dev/null`;
  expect(spawnSync('bash', ['-c', script, '-', ONE_STEP.serve], { cwd: folder }).status).toBe(0);
  expect(Object.values(runsIn(here))).toMatchObject(Array(3).fill({ exact: true }));
  expect(read('log')).toContain(`A log.\n${read(`${here}/descriptor`)}`);
});

test.each([[[]], [['--json']]])('an output on stdout has it to itself, and the report %j goes to stderr', (flags) => {
  const shell = (args) =>
    spawnSync('bash', ['-c', '"$@" | cat', '-', process.execPath, BIN, ...args], { cwd: folder, encoding: 'utf8' });
  const [run, fork] = [RUN, FORK].map((command) => shell([...command, '/dev/stdout', ...flags]));
  expect(replayed(run.stdout).exact).toBe(true);
  expect(JSON.parse(fork.stdout).lineage).toHaveLength(1);
  expect([run.stderr, fork.stderr]).toEqual([expect.stringMatching(/committed/), expect.stringMatching(/divergence/)]);
});

test('later episodes go beside the file behind a descriptor, and a pipe that gets them is warned of', () => {
  const here = room('descriptors');
  const serve = (redirection) =>
    spawnSync('bash', ['-c', `"$@" --out ${redirection}`, '-', process.execPath, BIN, 'serve', 'world.json'], {
      cwd: folder,
      input: lines(reset(1), step(), reset(2), step()),
      encoding: 'utf8',
    }).stderr;
  expect([serve(`/dev/fd/3 3> ${here}/run.jsonl`), serve('/dev/null')]).toEqual(['', '']);
  expect(runsIn(here)).toMatchObject({
    'run.jsonl': { seed: 1, exact: true },
    'run-2.jsonl': { seed: 2, exact: true },
  });
  expect(serve('>(cat > /dev/null)')).toContain('second episode');
  expect(serve('/dev/stdout > mixed')).toContain('among the replies');
});

test.each([
  ['a later trajectory', 'run', OLD_RUN.replace('trajectory-1', 'trajectory-99')],
  ['a run of a later world', 'import', OLD_RUN.replace('studio-world-1', 'studio-world-99')],
  ['a hand-in', 'run', readFileSync('src/formats/fixtures/hand-in-v1.jsonl', 'utf8').replace('"Ada"', 'null')],
  ['a live agent’s run', 'run', trajectoryText(runActions(world, outline, { agent: 'mcp' }))],
  ['a YAML world', 'fork', '# Mine.\ncomposition_id: mine\ncomponents: []\nlineage: [{}]\n'],
  ['a world that is no fork', 'fork', JSON.stringify(tiny())],
])('%s is moved aside by %s, whose own file is then replaced', (name, command, content) => {
  const here = room(name, { out: content });
  expect(WRITERS[command](`${here}/out`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('out.earlier-1'),
  });
  expect(WRITERS[command](`${here}/out`).status).toBe(0);
  expect([read(`${here}/out.earlier-1`), readdirSync(at(here))]).toEqual([content, ['out', 'out.earlier-1']]);
});

test('a server that takes the name while the earlier file is being judged keeps its record', () => {
  const here = room('judged', { run: 'spent' });
  const [out, stderr] = [at(`${here}/run`), vi.spyOn(process.stderr, 'write').mockReturnValue(true)];
  const [draft, episode] = [draftFor(out), new EpisodeFiles(out).next()];
  writeFileSync(draft.fd, 'whole');
  takeName(draft, out, (earlier) => {
    const spent = readFileSync(earlier, 'utf8') === 'spent';
    episode.write('header, ');
    return spent;
  });
  episode.write('step');
  episode.close();
  stderr.mockRestore();
  expect(readdirSync(at(here)).map((name) => read(`${here}/${name}`))).toEqual(['header, step', 'whole']);
});

describe.each(['serve', 'mcp'])('%s and an earlier run', (command) => {
  test('touches nothing without a step', () => {
    const here = room(`${command} idle`, { 'run.jsonl': OLD_RUN });
    const idle = command === 'serve' ? lines(reset(1), reset(2)) : lines(tool('reset', {}), tool('describe', {}));
    for (const out of ['run.jsonl', 'new/run.jsonl'])
      expect(chemworld([command, 'world.json', '--out', `${here}/${out}`], idle).status).toBe(0);
    expect([read(`${here}/run.jsonl`), readdirSync(at(here))]).toEqual([OLD_RUN, ['run.jsonl']]);
  });

  test('moves it to a free name at the first step', () => {
    const here = room(`${command} restarted`, { 'run.jsonl': OLD_RUN });
    expect(WRITERS[command](`${here}/run.jsonl`).stderr).toContain('run.earlier-1.jsonl');
    WRITERS[command](`${here}/run.jsonl`);
    expect(read(`${here}/run.earlier-1.jsonl`)).toBe(OLD_RUN);
    expect(runsIn(here)).toMatchObject({ 'run.jsonl': { steps: 1 }, 'run.earlier-2.jsonl': { steps: 1, exact: true } });
  });
});

test('later episodes pass over names that are taken', () => {
  const here = room('episodes', { 'run.jsonl': OLD_RUN, 'run-3.jsonl': OLD_RUN });
  const input = lines(reset(1), step(), reset(7), reset(2), step(), reset(3), step(), reset(8));
  chemworld(['serve', 'world.json', '--out', `${here}/run.jsonl`], input);
  expect(Object.entries(runsIn(here)).map(([name, { seed }]) => `${name} ${seed}`)).toEqual([
    'run-2.jsonl 2',
    'run-3.jsonl 99',
    'run-4.jsonl 3',
    'run.earlier-1.jsonl 99',
    'run.jsonl 1',
  ]);
});

test('servers that race for one name, and a run that takes it meanwhile, lose nothing', async () => {
  const out = `${room('race', { 'run.jsonl': '' })}/run.jsonl`;
  const seeds = [1, 2, 3, 4];
  const servers = seeds.map(() => server(out));
  const all = (request) => Promise.all(servers.map((one, i) => one.ask(request(seeds[i]))));
  await all(reset);
  await all(() => step());
  expect(WRITERS.run(out).status).toBe(0);
  await all(() => step());
  await all((seed) => reset(10 + seed));
  await all(() => step());
  await Promise.all(servers.map((one) => one.end()));
  expect(Object.values(runsIn('race')).sort((a, b) => a.seed - b.seed)).toEqual([
    { seed: 0, steps: outline.length, exact: true },
    ...seeds.map((seed) => ({ seed, steps: 2, exact: true })),
    ...seeds.map((seed) => ({ seed: 10 + seed, steps: 1, exact: true })),
  ]);
});

test('a file that comes after the start is moved aside too', async () => {
  const here = room('late');
  const late = server(`${here}/run.jsonl`);
  await late.ask(reset(0));
  file(`${here}/run.jsonl`, 'My notes.');
  await late.ask(step());
  await late.end();
  expect(read(`${here}/run.earlier-1.jsonl`)).toBe('My notes.');
});

test('a run too long for a file is warned of at the start, and Ctrl+C keeps its steps beside the earlier run', async () => {
  const here = room('interrupted', { 'run.jsonl': OLD_RUN });
  const long = file('long.json', tiny({ budget: 170_000, episode_mode: 'campaign' }));
  const watcher = watch(at(here));
  const child = spawn(process.execPath, [BIN, 'run', long, '--agent', 'scripted', '--out', at(`${here}/run.jsonl`)]);
  const [[warning]] = await Promise.all([once(child.stderr, 'data'), once(watcher, 'change')]);
  watcher.close();
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(String(warning)).toMatch(/may take 170,000 steps, and about 1\d0,000 fit within the limit of 500 MB/);
  expect([read(`${here}/run.jsonl`), readdirSync(at(here))]).toEqual([OLD_RUN, ['run-2.jsonl', 'run.jsonl']]);
  expect(replay(readTrajectory(read(`${here}/run-2.jsonl`)).value).causes).toMatchObject([{ kind: 'incomplete' }]);
});

describe("a file stays within its readers' limits", () => {
  const LIMIT_BYTES = 12_000;

  test('a run stops where its file is full, and reports what the file holds', async () => {
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const job = { options: {}, agent: 'scripted' };
    const run = await runOnce(world, job, { seed: 0, out: at('full.jsonl'), limitBytes: LIMIT_BYTES });
    const { records } = run;
    expect(summaryOf(run)).toMatchObject({ actions: records.length, file_full: true, chain: records.at(-1).hash });
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining(`ends at step ${records.length}`));
    stderr.mockRestore();
    expect(replayed(read('full.jsonl'))).toEqual({ seed: 0, steps: records.length, exact: true });
    expect(LIMIT_BYTES - statSync(at('full.jsonl')).size).toSatisfy((room) => room >= 0 && room < 4000);
  });

  test('an agent gets no reply that its record has no room for', () => {
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const session = recording(new RunSession(world), at(`${room('filled')}/run.jsonl`), LIMIT_BYTES);
    session.reset();
    const replies = Array.from({ length: 8 }, () => session.step('junk'));
    session.reset(1);
    session.step('junk');
    session.close();
    stderr.mockRestore();
    expect(replies.at(-1).reason).toContain('record is full');
    expect(runsIn('filled')).toEqual({
      'run.jsonl': { seed: 0, steps: replies.filter(({ ok }) => ok).length, exact: true },
      'run-2.jsonl': { seed: 1, steps: 1, exact: true },
    });
  });

  const nested = (levels) => `${'['.repeat(levels)}1${']'.repeat(levels)}`;
  const JUNK = [
    ...[62, 63, 64, 65, 50_000].map(nested),
    ...[9_900, 1_000_000].map((length) => `"${'\u2028'.repeat(length)}"`),
    `[${Array(9000).fill('1.2345678901234567e-300')}]`,
    '[1e999, -0, "\\ud800"]',
    '{"__proto__": {"chain": 1}, "schema_version": "chemworld-studio-trajectory-1"}',
  ];

  test.each([
    ['serve', lines(reset(Number.MAX_SAFE_INTEGER)), step('JUNK')],
    ['mcp', '', tool('add_reagent', { amount_mol: 'JUNK' })],
  ])('%s records huge and deep junk', (command, start, request) => {
    const input = start + JUNK.map((junk) => lines(request).replace('"JUNK"', junk)).join('');
    chemworld([command, 'world.json', '--out', `${command}-junk.jsonl`], input);
    expect(replayed(read(`${command}-junk.jsonl`))).toMatchObject({ steps: JUNK.length, exact: true });
    expect(chemworld(['profile', `${command}-junk.jsonl`]).status).toBe(0);
  });

  test('a world that is nested to the limit gives a run and a child that open', () => {
    const deep = file('deep.json', tiny(undefined, { protocols: { odd: [JSON.parse(nested(61))] } }));
    expect(chemworld(['run', deep, '--protocol', 'odd', '--out', 'deep.jsonl']).status).toBe(0);
    expect(replayed(read('deep.jsonl')).exact).toBe(true);
    chemworld([...FORK.with(1, deep), 'deep-child.json']);
    expect(chemworld(['check', 'deep-child.json']).status).toBe(0);
  });
});
