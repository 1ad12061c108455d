import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { median, report } from './figures.ts';

const STEPS = ['to_dipentene', 'to_alloocimene', 'to_pyronene', 'to_dimer', 'from_dimer'];
const COMMAND = [
  ...['dist/cli/chemworld.js', 'fit', 'alpha-pinene', '--data', 'worlds/measurements/alpha-pinene.csv'],
  ...['--temperature', '298.15', '--initial', 'alpha_pinene=100', '--json'],
  ...STEPS.flatMap((step) => ['--law', `${step}.k`]),
];

test('the α-pinene fit', async () => {
  const time_s = await median(5, () => {
    const start = performance.now();
    const printed = execFileSync(process.execPath, COMMAND, { encoding: 'utf8' });
    const elapsed_s = (performance.now() - start) / 1000;
    expect(JSON.parse(printed).sum_of_squares).toBeCloseTo(19.872, 3);
    return elapsed_s;
  });
  report('The α-pinene fit, as a whole command', time_s, 's', '1 s');
});
