// For tests: builds the kernel with its source edited as a later release would edit it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { expect, onTestFinished } from 'vitest';

type Edit = readonly [files: RegExp, pattern: RegExp | string, replacement: string];

const ENTRY = [
  'study/released/samples',
  'study/testing',
  'study/replay',
  'kernel/compiler/compile',
  'kernel/compiler/laws',
]
  .map((path) => `export * from '/src/${path}.ts';`)
  .join('\n');

/** The exports of `ENTRY`. An edit that changes nothing fails the test. */
export async function kernelWith(edits: readonly Edit[]): Promise<unknown> {
  const unused = new Set(edits);
  const editing: Plugin = {
    name: 'editing',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('later-kernel') ? '\0entry' : null),
    load: (id) => (id === '\0entry' ? ENTRY : null),
    transform: (source, id) =>
      edits.reduce((code, edit) => {
        const [files, pattern, replacement] = edit;
        const edited = files.test(id) ? code.replace(pattern, replacement) : code;
        if (edited !== code) unused.delete(edit);
        return edited;
      }, source),
  };
  const outDir = mkdtempSync(join(tmpdir(), 'chemworld-later-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [editing],
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: { ssr: true, outDir, rolldownOptions: { input: 'later-kernel', output: { entryFileNames: 'kernel.mjs' } } },
  });
  expect([...unused]).toEqual([]);
  return import(pathToFileURL(join(outDir, 'kernel.mjs')).href);
}
