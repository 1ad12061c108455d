import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { build } from 'vite';
import cliConfig from '../../src/cli/vite.config.ts';

/** What a script of this folder prints as JSON, once it is bundled and run in a process of its own. */
export async function printedBy<Figures>(script: string): Promise<Figures> {
  const outDir = test.info().outputPath();
  const rolldownOptions = { input: `e2e/benchmark/${script}.ts` };
  await build({
    ...cliConfig,
    configFile: false,
    logLevel: 'error',
    build: { ...cliConfig.build, outDir, rolldownOptions },
  });
  return JSON.parse(execFileSync(process.execPath, [`${outDir}/${script}.js`], { encoding: 'utf8' }));
}
