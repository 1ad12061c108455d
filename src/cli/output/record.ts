// Writes a run's lines, and no more of them than a reader takes.
import { LIMITS } from '../../contract/limits.ts';
import type { Closing, StepRecord } from '../../formats/record.ts';
import { lineOf } from '../../formats/trajectory.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { lineText } from '../../kernel/editions/line-text.ts';
import { type Run, runActions } from '../../study/run.ts';
import { warn } from '../io.ts';
import { type Sink, WholeFile } from './sinks.ts';

export type Recorded = Pick<Run, 'world' | 'header' | 'closing'> & {
  readonly records: readonly StepRecord[];
  /** The run was stopped because its file could take no more. */
  readonly full?: boolean;
};

/** Kept free for the closing line. */
const CLOSING_BYTES = 128;

/** Steps differ in size, so a run is warned of if it comes within this share of the limit. */
const NEAR_THE_LIMIT = 0.8;

const LIMIT = `the limit of ${LIMITS.trajectoryBytes / 1e6} MB`;

export class RecordWriter {
  /** The closing line of the steps written. */
  closing: Closing;
  private room: number;

  constructor(
    header: Recorded['header'],
    private readonly sink: Sink,
    limitBytes: number = LIMITS.trajectoryBytes,
  ) {
    const line = `${lineText(header)}\n`;
    this.closing = { steps: 0, chain: header.hash };
    this.room = limitBytes - CLOSING_BYTES - Buffer.byteLength(line);
    sink.write(line);
  }

  /** False, with nothing written, once the file is full. */
  add(record: StepRecord): boolean {
    const line = `${lineText(record)}\n`;
    this.room -= Buffer.byteLength(line);
    if (this.room < 0) return false;
    this.sink.write(line);
    this.closing = { steps: record.step, chain: record.hash };
    return true;
  }

  close(): void {
    this.sink.write(lineOf(this.closing));
    this.sink.close();
  }
}

export function fullWarning(path: string, { steps }: Closing): string {
  return `Warning: ${path} has reached ${LIMIT}, so its run ends at step ${steps}.`;
}

export function writeRun(path: string, { header, records }: Recorded): void {
  const writer = new RecordWriter(header, new WholeFile(path, 'trajectory'));
  if (!records.every((record) => writer.add(record))) warn(fullWarning(path, writer.closing));
  writer.close();
}

/** Says so if a run of this many actions may fill its file. The size of a step is taken from the task's outline. */
export function sizeWarning(world: CompiledWorld, actions: number): string | undefined {
  const { header, records } = runActions(world, world.card.task.outline);
  const stepBytes = Buffer.byteLength(records.map(lineOf).join('')) / records.length;
  const fit = (LIMITS.trajectoryBytes - Buffer.byteLength(lineOf(header))) / stepBytes;
  const steps = Math.min(actions, world.card.task.budget);
  if (steps < NEAR_THE_LIMIT * fit) return undefined;
  const [about, asked] = [Number(fit.toPrecision(2)), steps].map((count) => count.toLocaleString('en'));
  return `Warning: the run may take ${asked} steps, and about ${about} fit within ${LIMIT} for a trajectory. It will stop when its file is full. Without --out it runs to the end.`;
}
