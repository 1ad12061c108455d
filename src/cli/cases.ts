// For tests: the worlds of a folder of cases, whose values were computed with scipy, through the `run` command.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, vi } from 'vitest';
import { type Json, valueAt } from '../contract/json.ts';
import { addRun } from './commands/run.ts';
import * as stdout from './stdout.ts';

interface Expected {
  readonly step: number;
  readonly path: readonly string[];
  readonly value: number;
  readonly abs: number;
}

/** What `chemworld run ARGS --json` prints, without building the command line. */
export async function runCommand(...args: string[]): Promise<{ steps: Json[] }> {
  const written = vi.spyOn(stdout, 'writeOut').mockImplementation(() => undefined);
  try {
    const program = new Command().exitOverride();
    addRun(program);
    await program.parseAsync(['run', ...args, '--json'], { from: 'user' });
    return JSON.parse(written.mock.calls.join(''));
  } finally {
    written.mockRestore();
  }
}

export function casesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? []);
}

export async function expectCaseToHold(folder: string, name: string): Promise<void> {
  const expected: Expected[] = JSON.parse(readFileSync(join(folder, `${name}.expected.json`), 'utf8'));
  const { steps } = await runCommand(join(folder, `${name}.yaml`), '--protocol', 'main', '--state');
  expect(steps.flatMap((step) => valueAt(step, ['stopped_by']) ?? [])).toEqual([]);
  expect(expected).not.toEqual([]);
  const missed = expected
    .map((one) => ({ ...one, found: valueAt(steps[one.step - 1], one.path) }))
    .filter(({ found, value, abs }) => typeof found !== 'number' || Math.abs(found - value) > abs);
  expect(missed).toEqual([]);
}
