// Many seeds and long runs on the command line. `-g batches` runs these alone.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildRelease, chemworld, RELEASE, THIS_BUILD, timed } from './commands.ts';
import { longWorld, report } from './figures.ts';
import { printedBy } from './scripts.ts';

/** A short batch is largely over before the engine has optimised the kernel, so each is timed at two sizes. */
const SEEDS = [1500, 6000];
const UNEVEN_SEEDS = [10_000, 50_000];
const STEPS = 100_000;

let folder: string;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'chemworld-bench-'));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

function file(name: string, content: unknown) {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

const total = (values: number[]) => values.reduce((a, b) => a + b);

async function againstTheRelease(count: number) {
  const cases = await printedBy<{ id: string; world: object; actions: object[] }[]>('use-case-files');
  const out = join(folder, 'runs');
  const ways = [
    { name: RELEASE, script: buildRelease(join(folder, 'release')), flags: ['--out', out], target: '' },
    { name: 'With --out', script: THIS_BUILD, flags: ['--out', out], target: '2 times' },
    { name: 'With --scores-only', script: THIS_BUILD, flags: ['--scores-only'], target: '4 times' },
  ];
  const rows = cases.map(({ id, world, actions }) => {
    const args = [
      'run',
      file('world.json', world),
      '--actions',
      file('actions.json', actions),
      '--jobs',
      '1',
      '--json',
    ];
    const row = ways.map(({ script, flags }) => {
      const [one, all] = [1, count].map((seeds) => {
        rmSync(out, { recursive: true, force: true });
        return timed(script, [...args, '--seeds', `0-${seeds - 1}`, ...flags]);
      });
      const summaries: { best_score: number; final_score: number; chain: string }[] = JSON.parse(all.stdout);
      return { summaries, whole_s: all.time_s, net_s: all.time_s - one.time_s, net_cpu_s: all.cpu_s - one.cpu_s };
    });
    const [released, written, scored] = row;
    expect(written.summaries).toMatchObject(
      released.summaries.map(({ final_score, chain }) => ({ final_score, chain })),
    );
    expect(scored.summaries).toEqual(written.summaries.map((summary) => ({ ...summary, chain: null, file: null })));
    report(`${id}: with --out`, released.net_s / written.net_s, 'times');
    report('  with --scores-only', released.net_s / scored.net_s, 'times');
    return row;
  });
  const actions = (count - 1) * total(cases.map((one) => one.actions.length));
  const spent = (way: number, cost: 'whole_s' | 'net_s' | 'net_cpu_s') => total(rows.map((row) => row[way][cost]));
  ways.forEach(({ name, target }, way) => {
    report(`${name}: an action`, (1000 * spent(way, 'net_s')) / actions, 'ms');
    if (!target) return;
    report(`  against ${RELEASE}`, spent(0, 'net_s') / spent(way, 'net_s'), 'times', target);
    report('  the same in CPU time', spent(0, 'net_cpu_s') / spent(way, 'net_cpu_s'), 'times');
    report('  the same with start-up', spent(0, 'whole_s') / spent(way, 'whole_s'), 'times');
  });
}

function twoThreadsAgainstOne(count: number) {
  // The random agent ends its one experiment when it pleases.
  const task = JSON.parse(readFileSync('worlds/tasks/reaction-to-crystallization.json', 'utf8'));
  const world = file('world.json', { ...task, task: { ...task.task, episode_mode: 'single_experiment', budget: 400 } });
  const args = ['run', world, '--agent', 'random', '--seeds', `0-${count - 1}`, '--json'];
  const [one, two] = ['1', '2'].map((jobs) => chemworld(...args, '--jobs', jobs));
  expect(two.stdout).toBe(one.stdout);
  const lengths = JSON.parse(one.stdout).map(({ actions }: { actions: number }) => actions);
  report('Uneven runs on two threads against one', one.time_s / two.time_s, 'times', '1.8 times');
  report('  on one thread', one.time_s, 's');
  report('  the shortest run', Math.min(...lengths), 'actions');
  report('  the longest', Math.max(...lengths), 'actions');
}

for (const count of SEEDS) test(`${count} seeds against the first release`, () => againstTheRelease(count));
for (const count of UNEVEN_SEEDS) test(`${count} seeds on two threads against one`, () => twoThreadsAgainstOne(count));

for (const format of [1, 2]) {
  test(`a long run in world ${format}`, () => {
    const [world, out] = [file('world.json', longWorld(STEPS)), join(folder, 'run.jsonl')];
    const upgraded = join(folder, 'upgraded.json');
    if (format === 2) chemworld('upgrade', world, '--out', upgraded);
    const written = chemworld('run', format === 2 ? upgraded : world, '--protocol', 'long', '--out', out);
    const replayed = chemworld('replay', out, '--json');
    expect(JSON.parse(replayed.stdout)).toMatchObject({ exact: true, steps: STEPS });
    for (const [command, { time_s, peak_MB }] of Object.entries({ run: written, replay: replayed })) {
      report(`chemworld ${command}, ${STEPS} steps of world ${format}`, time_s, 's');
      report('  its peak memory', peak_MB, 'MB', '1000 MB');
    }
  });
}
