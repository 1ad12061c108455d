import type { Command } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { readTrajectory } from '../../formats/trajectory.ts';
import { type Replay, replay } from '../../study/replay.ts';
import { loadWorld, print, readText, usable } from '../io.ts';

function report({ exact, causes, mismatches: [first], differingSteps }: Replay, steps: number): string[] {
  if (exact) return [`The replay is exact: all ${steps} steps agree in every field.`];
  const place = first.step === 0 ? 'the header' : first.step > steps ? 'the closing line' : `step ${first.step}`;
  return [
    `The replay is not exact: ${differingSteps.length} line(s) differ.`,
    ...causes.map(({ message }) => message),
    `The first mismatch is in ${place}, at ${first.path}:`,
    `  recorded  ${JSON.stringify(first.recorded)}`,
    `  replayed  ${JSON.stringify(first.replayed)}`,
  ];
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('run a trajectory again and compare every field')
    .argument('<file>')
    .option('--against <world>', 'replay on this world in place of the recorded one')
    .option('--json', 'print one JSON value')
    .action((file: string, options: { against?: string; json?: boolean }) => {
      const trajectory = usable(readTrajectory(readText(file, LIMITS.trajectoryBytes)), file);
      const result = replay(trajectory, { against: options.against ? loadWorld(options.against) : undefined });
      const { exact, complete, causes, mismatches } = result;
      const steps = trajectory.lines.length;
      print(options, { exact, complete, steps, first_mismatch: mismatches[0] ?? null, causes }, () =>
        report(result, steps),
      );
      if (!exact) process.exitCode = 1;
    });
}
