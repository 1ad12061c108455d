// Whole commands, of this build or of the first release's, with what they cost.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASE = 'a6911e7';
export const THIS_BUILD = 'dist/cli/chemworld.js';

const USAGE =
  'data:text/javascript,import{isMainThread}from"node:worker_threads";' +
  'if(isMainThread)process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export function timed(script: string, args: string[], expected = 0) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', USAGE, script, ...args], {
    stdio: ['ignore', args.includes('--json') ? 'pipe' : 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  const time_s = (performance.now() - start) / 1000;
  if (status !== expected) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  return { stdout, time_s, cpu_s: (userCPUTime + systemCPUTime) / 1e6, peak_MB: maxRSS / 1024 };
}

export function chemworld(...args: string[]) {
  return timed(THIS_BUILD, args);
}

/** Takes the release from git, builds its command line with the installed tools, and gives the script. */
export function buildRelease(folder: string): string {
  const archive = join(folder, 'source.tar');
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', archive, RELEASE]);
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(realpathSync('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync('npm', ['run', 'build:cli'], { cwd: folder, stdio: 'pipe' });
  return join(folder, THIS_BUILD);
}
