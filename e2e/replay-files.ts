// Trajectories for the Replay tests, written by the built command line.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { test } from './fixtures.ts';

export function chemworld(...args: string[]) {
  return spawnSync(process.execPath, ['dist/cli/chemworld.js', ...args], { encoding: 'utf8' });
}

export function saved(name: string, content: unknown) {
  const path = test.info().outputPath(name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

export const WORLD = JSON.parse(readFileSync('worlds/tasks/reaction-to-assay.json', 'utf8'));

export function recorded({ world = WORLD, actions = WORLD.protocols.reference, seed = 0 } = {}) {
  const out = saved('run.jsonl', '');
  chemworld(
    'run',
    saved('world.json', world),
    '--actions',
    saved('actions.json', actions),
    '--seed',
    `${seed}`,
    '--out',
    out,
  );
  return readFileSync(out, 'utf8');
}

/** Line 0 is the header. */
export function edited(text: string, line: number, change: (record) => void) {
  const lines = text.split('\n');
  const record = JSON.parse(lines[line]);
  change(record);
  return lines.with(line, JSON.stringify(record)).join('\n');
}

/** Drops these files, by name, on the page. */
export async function dropOnPage(page: Page, files: Record<string, string>) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
  }, files);
}
