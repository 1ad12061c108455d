// Reads the trajectories that commands are given.
import { createReadStream, openSync } from 'node:fs';
import { Readable } from 'node:stream';
import { isPeerTrajectory } from '../formats/peer-trajectory.ts';
import { type Trajectory, trajectoryFrom } from '../formats/trajectory.ts';
import { type Line, readLines } from '../formats/trajectory-lines.ts';
import { Exit, sizeOf, usable } from './io.ts';

/** It may be a pipe, or a file that a server is still writing. */
export async function linesOfFile(path: string): Promise<Line[]> {
  const [size, fd] = [sizeOf(path), openSync(path, 'r')];
  const stream = () => Readable.toWeb(createReadStream(path, { fd })) as ReadableStream<Uint8Array>;
  return usable(await readLines({ size, stream }), path);
}

export async function loadTrajectory(path: string): Promise<Trajectory> {
  const lines = await linesOfFile(path);
  if (isPeerTrajectory(lines))
    throw new Exit(
      `${path}: This is a trajectory of the Python package. Use \`chemworld import\` to run its actions here.`,
    );
  return usable(trajectoryFrom(lines), path);
}
