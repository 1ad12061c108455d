import { test } from '@playwright/test';
import { chemworld } from './commands.ts';
import { median, quantile, report } from './figures.ts';
import type { Timings } from './formats.ts';
import { printedBy } from './scripts.ts';

test('the eight use cases', async () => {
  const { action_ms, record_B } = await printedBy<{ action_ms: number[]; record_B: number }>('use-cases');
  report('An action of the eight use cases', quantile(action_ms, 0.5), 'ms');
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

test('the census', async () => {
  report('chemworld qualify', await median(3, () => chemworld('qualify').time_s, 0), 's', '30 s');
});
