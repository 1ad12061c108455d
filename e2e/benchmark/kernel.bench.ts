import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { build } from 'vite';
import cliConfig from '../../src/cli/vite.config.ts';
import { longWorld, median, quantile, report } from './figures.ts';
import type { Timings } from './formats.ts';

const PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(String(process.resourceUsage().maxRSS)))';

function chemworld(...args: string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', PEAK_MEMORY, 'dist/cli/chemworld.js', ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { time_s: (performance.now() - start) / 1000, peak_MB: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** What a script of this folder prints as JSON, once it is bundled and run in a process of its own. */
async function printedBy<Figures>(script: string): Promise<Figures> {
  const outDir = test.info().outputPath();
  const rolldownOptions = { input: `e2e/benchmark/${script}.ts` };
  await build({
    ...cliConfig,
    configFile: false,
    logLevel: 'error',
    build: { ...cliConfig.build, outDir, rolldownOptions },
  });
  return JSON.parse(execFileSync(process.execPath, [`${outDir}/${script}.js`], { encoding: 'utf8' }));
}

test('the eight use cases', async () => {
  const { action_ms, record_B } = await printedBy<{ action_ms: number[]; record_B: number }>('use-cases');
  report('An action of the eight use cases', quantile(action_ms, 0.5), 'ms', '0.28 ms');
  report('A record', record_B / 1000, 'KB', '4 KB');
});

test('world 2 against world 1', async () => {
  for (const { id, world1_ms, world2_ms, ratio } of await printedBy<Timings[]>('formats')) {
    report(`World 2 against world 1: ${id}`, ratio, 'times', '2 times');
    report('  an action in world 1', world1_ms, 'ms of CPU');
    report('  in world 2', world2_ms, 'ms of CPU');
  }
});

test('tanks in series', async () => {
  const hour_ms = await printedBy<Record<number, number>>('cascade');
  report('An hour of a ten-tank cascade', hour_ms[10], 'ms', '50 ms');
  for (const [tanks, time_ms] of Object.entries(hour_ms))
    report(`  each of ${tanks} tanks`, time_ms / Number(tanks), 'ms');
});

test('the α-pinene fit', async () => {
  report('The α-pinene fit', await printedBy<number>('pinene'), 's of CPU', '1 s');
  const steps = ['to_dipentene', 'to_alloocimene', 'to_pyronene', 'to_dimer', 'from_dimer'];
  const flags = [
    '--data',
    'worlds/measurements/alpha-pinene.csv',
    '--temperature',
    '298.15',
    '--initial',
    'alpha_pinene=1',
  ];
  const laws = steps.flatMap((step) => ['--law', `${step}.k`]);
  report(
    '  as a whole command',
    await median(3, () => chemworld('fit', 'alpha-pinene', ...flags, ...laws).time_s),
    's',
  );
});

test('long runs', async () => {
  for (const steps of [10_000, 100_000]) {
    const [world, out] = ['world.json', 'run.jsonl'].map((name) => test.info().outputPath(name));
    writeFileSync(world, JSON.stringify(longWorld(steps)));
    const written = chemworld('run', world, '--protocol', 'long', '--out', out);
    const replays = Array.from({ length: 3 }, () => chemworld('replay', out));
    report(`chemworld run, ${steps} steps`, written.time_s, 's');
    report('  its peak memory', written.peak_MB, 'MB', '1000 MB');
    report(`chemworld replay, ${steps} steps`, await median(3, (i) => replays[i].time_s, 0), 's');
    report('  its peak memory', await median(3, (i) => replays[i].peak_MB, 0), 'MB', '1000 MB');
  }
});

test('two threads against one', async () => {
  const time = (jobs: string) =>
    chemworld('run', 'reaction-optimization-standard', '--agent', 'latin-hypercube', '--seeds', '0-999', '--jobs', jobs)
      .time_s;
  report('Seeds on two threads against one', await median(3, () => time('1') / time('2'), 0), 'times', '1.6 times');
});

test('the census', async () => {
  report('chemworld qualify', await median(3, () => chemworld('qualify').time_s, 0), 's', '30 s');
});
