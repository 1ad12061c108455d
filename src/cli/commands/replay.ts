import { openAsBlob, statSync } from 'node:fs';
import type { Command } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { isPeerTrajectory } from '../../formats/peer-trajectory.ts';
import { type Trajectory, trajectoryFrom } from '../../formats/trajectory.ts';
import { type Line, readLines, splitLines } from '../../formats/trajectory-lines.ts';
import { distanceOf } from '../../study/differences.ts';
import { type Mismatch, type Replay, replay } from '../../study/replay.ts';
import { listed } from '../../study/replay-causes.ts';
import { brief, Exit, loadWorld, print, readText, usable } from '../io.ts';

/** A file is streamed. `readText` takes a pipe, and says what is wrong with any other path. */
export async function linesOfFile(path: string): Promise<Line[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return usable(await readLines(await openAsBlob(path)), path);
  return splitLines(readText(path, LIMITS.trajectoryBytes));
}

async function loadTrajectory(path: string): Promise<Trajectory> {
  const lines = await linesOfFile(path);
  if (isPeerTrajectory(lines))
    throw new Exit(
      `${path}: This is a trajectory of the Python package. Use \`chemworld import\` to run its actions here.`,
    );
  return usable(trajectoryFrom(lines), path);
}

function mismatchLines(mismatch: Mismatch, steps: number): string[] {
  const { step, path, absent } = mismatch;
  const place = step === 0 ? 'the header' : step > steps ? 'the closing line' : `step ${step}`;
  const distance = distanceOf(mismatch);
  const lastBits = distance?.lastBits ? ` (${distance.lastBits} in the last bit)` : '';
  return [
    `The first mismatch is in ${place}, at ${path}:`,
    ...(['recorded', 'replayed'] as const).map(
      (side) => `  ${side}  ${absent === side ? '(absent)' : JSON.stringify(mismatch[side])}`,
    ),
    ...(distance ? [`  distance  ${brief(distance.gap)}${lastBits}`] : []),
  ];
}

function report(
  { exact, causes, mismatches, differingSteps, unreconciled, worldChanges }: Replay,
  steps: number,
): string[] {
  if (exact) {
    const unseen = worldChanges.length > 0 ? [`The worlds differ, but not in this run: ${listed(worldChanges)}.`] : [];
    return [`The replay is exact: all ${steps} steps agree in every field.`, ...unseen];
  }
  return [
    `The replay is not exact: ${differingSteps.length === 1 ? '1 line differs' : `${differingSteps.length} lines differ`}.`,
    ...causes.map(({ message }) => message),
    ...mismatchLines(mismatches[0], steps),
    ...unreconciled
      .slice(0, 1)
      .map(({ step, faults }) => `The file's own books first fail at step ${step}. ${faults.join(' ')}`),
  ];
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('run a trajectory again and compare every field')
    .argument('<file>', 'a trajectory, gzipped or not')
    .option('--against <world>', 'replay on this world in place of the recorded one')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: { against?: string; json?: boolean }) => {
      const trajectory = await loadTrajectory(file);
      const against = options.against ? loadWorld(options.against) : undefined;
      const result = replay(trajectory, { against, retain: false });
      const { exact, complete, causes, mismatches, unreconciled } = result;
      const steps = trajectory.lines.length;
      const json = { exact, complete, steps, first_mismatch: mismatches[0] ?? null, causes, unreconciled };
      print(options, json, () => report(result, steps));
      if (!exact) process.exitCode = 1;
    });
}
