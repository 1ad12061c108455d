// Shorthand for tests of the built command line. Run `npm run build:cli` first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const BIN = resolve('dist/cli/chemworld.js');

export interface Scratch {
  readonly folder: string;
  /** Writes text, or anything else as JSON, and returns the file's path. */
  file(name: string, content: unknown): string;
  chemworld(args: readonly string[], input?: string): { status: number | null; stdout: string; stderr: string };
}

/** A folder in which commands run. It is removed after the test file. */
export function scratch(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'chemworld-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    file(name, content) {
      writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
      return join(folder, name);
    },
    chemworld: (args, input) =>
      spawnSync(process.execPath, [BIN, ...args], { cwd: folder, input, encoding: 'utf8', maxBuffer: 1e8 }),
  };
}
