// Each kind of large input at two sizes, ten times apart. CPU time, unlike the clock, holds on a busy machine.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from '@playwright/test';
import { THIS_BUILD, timed } from './commands.ts';
import { report } from './figures.ts';

const HEAD = `schema_version: chemworld-studio-world-1
composition_id: tiny
components: [{ kind: reaction }, { kind: thermal }, { kind: observation }]
`;
const WORLD = `${HEAD}task: { budget: 12 }\n`;
const BATCH = `- { operation: add_solvent, solvent: water, volume_L: 0.025 }
- { operation: add_reagent, amount_mol: 0.01 }
- { operation: wait, duration_s: 600, stirring_speed_rpm: 1200 }
- { operation: terminate }
- { operation: measure, instrument: final_assay }
`;

const times = (count: number, item: (i: number) => string) => Array.from({ length: count }, (_, i) => item(i + 1));

function file(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

function measure(figure: string, small: number, status: number, args: (size: number) => string[]) {
  test(figure, () => {
    for (const size of [small, 10 * small]) {
      const { cpu_s, peak_MB } = timed(THIS_BUILD, args(size), status);
      report(`${figure}: ${size.toLocaleString('en')}`, cpu_s, 's of CPU');
      report('  its peak memory', peak_MB, 'MB');
    }
  });
}

function padded(blankLines: number) {
  const out = test.info().outputPath('run.jsonl');
  timed(THIS_BUILD, ['run', file('world.yaml', WORLD), '--actions', file('batch.yaml', BATCH), '--out', out]);
  const padding = gzipSync('\n'.repeat(blankLines / 100));
  return file('padded.jsonl.gz', Buffer.concat([gzipSync(readFileSync(out)), ...Array(100).fill(padding)]));
}

measure('Experiments, each with a --change', 10, 0, (size) => [
  ...['run', file('long.yaml', `${HEAD}task: { budget: 20000, episode_mode: campaign }\n`)],
  ...['--actions', file('many.yaml', BATCH.repeat(size))],
  ...times(size, (i) => `--change=${i}:thermal.UA_W_K=${1 + i / size}`),
]);

measure('Faults in a world', 20_000, 1, (size) => [
  'check',
  file('faults.yaml', `${WORLD}laws:\n${times(size, (i) => `  k${i}: 1\n`).join('')}`),
]);

measure('Blank lines in a trajectory, read', 190_000, 0, (size) => ['replay', padded(size)]);
measure('Blank lines in a trajectory, refused', 40_000_000, 2, (size) => ['replay', padded(size)]);

measure('Actions in a YAML file', 20_600, 0, (size) => [
  ...['run', file('world.yaml', WORLD), '--actions'],
  file('big.yaml', '- { operation: wait, duration_s: 1, stirring_speed_rpm: 100 }\n'.repeat(size)),
]);
