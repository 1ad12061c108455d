// Runs that a release recorded, kept as their inputs and a digest of the trajectory that they gave.

import type { Json, JsonObject } from '../../contract/json.ts';
import { trajectoryText } from '../../formats/trajectory.ts';
import { hashText } from '../../kernel/numerics/hash.ts';
import { asSteps, rerunAll } from '../rerun.ts';
import { Run, type RunOptions } from '../run.ts';
import { compiled } from '../testing.ts';

const FILES = import.meta.glob<string>('./fixtures/*/*.jsonl', { eager: true, query: '?raw', import: 'default' });

/** `file` covers every byte of the trajectory. The starts of the chain's hashes only show where a run parts. */
export interface Digest {
  readonly header: string;
  readonly steps: string;
  readonly file: string;
}

export interface StoredRun {
  readonly name: string;
  /** A document, or the id of a bundled world, which the digest then holds to what it was. */
  readonly world: string | JsonObject;
  readonly options: RunOptions;
  readonly actions: readonly Json[];
  readonly validations?: readonly number[];
  readonly digest: Digest;
}

/** The rows of every release's file of this name. */
export function samplesOf<Sample>(name: string): Sample[] {
  return Object.entries(FILES)
    .filter(([path]) => path.endsWith(`/${name}.jsonl`))
    .flatMap(([, text]) => text.trim().split('\n'))
    .map((line) => JSON.parse(line));
}

const RUN_FILES = ['bundled', 'component-sets', 'series', 'mechanisms', 'tasks', 'agents', 'conditions', 'refusals'];

export const STORED_RUNS: readonly StoredRun[] = RUN_FILES.flatMap((name) => samplesOf<StoredRun>(name));

export function digestOf(run: Run): Digest {
  return {
    header: run.header.hash.slice(0, 6),
    steps: run.records.map(({ hash }) => hash.slice(0, 4)).join(' '),
    file: hashText(trajectoryText(run)).slice(0, 32),
  };
}

export function runAgain({ world, options, actions, validations }: StoredRun): Run {
  const run = new Run(compiled(world), options);
  rerunAll(run, asSteps(actions, validations));
  return run;
}
