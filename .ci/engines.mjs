// Runs the use cases, the forks and the generated compositions in four JavaScript engines and compares their hashes.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { systemChromium } from './chromium.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** One script that leaves the hashes, as JSON, in the global `hashes`. */
async function bundle() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    root: here('..'),
    publicDir: false,
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: here('../src/study/qualification/fingerprints.ts'), formats: ['iife'], name: 'kernel' },
    },
  });
  const shim = readFileSync(here('engines-shim.js'), 'utf8');
  return `${shim}\n${output[0].code}\nglobalThis.hashes = JSON.stringify(kernel.fingerprints());`;
}

async function inShell(command, ...args) {
  return (await promisify(execFile)(command, args)).stdout;
}

async function inChromium(script) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  try {
    return await (await browser.newPage()).evaluate(`${script}\nhashes`);
  } finally {
    await browser.close();
  }
}

const script = await bundle();
const folder = mkdtempSync(join(tmpdir(), 'chemworld-engines-'));
const file = join(folder, 'hashes.mjs');
writeFileSync(file, `${script}\n(globalThis.print ?? console.log)(hashes);`);

const engines = {
  Node: inShell(process.execPath, file),
  Chromium: inChromium(script),
  SpiderMonkey: inShell('js102', '-m', file),
  JavaScriptCore: inShell('jsc', '-m', file),
};
const results = await Promise.allSettled(Object.values(engines).map(async (output) => JSON.parse(await output)));
rmSync(folder, { recursive: true });

const reference = results[0].value ?? {};
for (const [i, engine] of Object.keys(engines).entries()) {
  const { value: hashes, reason } = results[i];
  const names = Object.keys({ ...reference, ...hashes });
  const differing = names.filter((name) => hashes?.[name] !== reference[name]);
  if (reason || names.length === 0 || differing.length > 0) process.exitCode = 1;
  if (reason) console.error(`${engine} did not run: ${reason.message} ${reason.stdout ?? ''}`);
  else
    console.log(
      `${engine.padEnd(15)} ${names.length - differing.length}/${names.length} hashes agree`,
      ...differing.map((name) => `\n  ${name} differs`),
    );
}
