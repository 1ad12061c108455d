// Reads the trajectories that commands are given.
import { openAsBlob, statSync } from 'node:fs';
import { LIMITS } from '../contract/limits.ts';
import { isPeerTrajectory } from '../formats/peer-trajectory.ts';
import { type Trajectory, trajectoryFrom } from '../formats/trajectory.ts';
import { type Line, readLines, splitLines } from '../formats/trajectory-lines.ts';
import { Exit, readText, usable } from './io.ts';

/** A file is streamed. `readText` takes a pipe, and says what is wrong with any other path. */
export async function linesOfFile(path: string): Promise<Line[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return usable(await readLines(await openAsBlob(path)), path);
  return splitLines(readText(path, LIMITS.trajectoryBytes));
}

export async function loadTrajectory(path: string): Promise<Trajectory> {
  const lines = await linesOfFile(path);
  if (isPeerTrajectory(lines))
    throw new Exit(
      `${path}: This is a trajectory of the Python package. Use \`chemworld import\` to run its actions here.`,
    );
  return usable(trajectoryFrom(lines), path);
}
