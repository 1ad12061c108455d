import { appendFileSync } from 'node:fs';
import { lineOf } from '../formats/trajectory.ts';
import type { Run } from '../study/run.ts';
import { writeText } from './io.ts';

const STEPS_AT_ONCE = 1000;

/** Writes a trajectory piece by piece, so that a long one is never held as one string. */
export function writeRun(path: string, { header, records, closing }: Run): void {
  writeText(path, lineOf(header));
  for (let start = 0; start < records.length; start += STEPS_AT_ONCE) {
    appendFileSync(
      path,
      records
        .slice(start, start + STEPS_AT_ONCE)
        .map(lineOf)
        .join(''),
    );
  }
  appendFileSync(path, lineOf(closing));
}
