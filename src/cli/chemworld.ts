#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { Exit, warn } from './io.ts';
import { exitOnStdoutError, writeOut } from './stdout.ts';

// Each process and thread compiles the kernel anew. Inlining `map` and its like is half of that work, and does not repay it.
setFlagsFromString('--no-turbo-inline-array-builtins');

const program = new Command('chemworld')
  .description('Programmable chemical worlds. WORLD is a file or the id of a bundled world.')
  .version(version)
  .configureOutput({ writeOut })
  .exitOverride();

/** In the order of the help. Loading is most of a short command's time, so one that is named is loaded alone. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  check: async () => (await import('./commands/check.ts')).addCheck,
  upgrade: async () => (await import('./commands/upgrade.ts')).addUpgrade,
  laws: async () => (await import('./commands/laws.ts')).addLaws,
  run: async () => (await import('./commands/run.ts')).addRun,
  import: async () => (await import('./commands/import.ts')).addImport,
  replay: async () => (await import('./commands/replay.ts')).addReplay,
  fork: async () => (await import('./commands/fork.ts')).addFork,
  'tell-apart': async () => (await import('./commands/tell-apart.ts')).addTellApart,
  kinetics: async () => (await import('./commands/kinetics.ts')).addKinetics,
  fit: async () => (await import('./commands/fit.ts')).addFit,
  profile: async () => (await import('./commands/profile.ts')).addProfile,
  generate: async () => (await import('./commands/generate.ts')).addGenerate,
  evaluate: async () => (await import('./commands/evaluate.ts')).addEvaluate,
  report: async () => (await import('./commands/report.ts')).addReport,
  qualify: async () => (await import('./commands/qualify.ts')).addQualify,
  serve: async () => (await import('./commands/serve.ts')).addServe,
  mcp: async () => (await import('./commands/mcp.ts')).addMcp,
  studio: async () => (await import('./commands/studio.ts')).addStudio,
};
const [, , named] = process.argv;
for (const load of Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS))
  (await load())(program);

process.stdout.on('error', exitOnStdoutError);
// With nowhere to report to, the work goes on and the exit code tells.
process.stderr.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Exit || (error instanceof Error && 'syscall' in error)) {
    const exit = error instanceof Exit ? error : new Exit(error.message);
    warn(exit.message);
    if (process.argv.includes('--json')) writeOut(`${JSON.stringify({ error: exit.message, ...exit.json })}\n`);
    process.exitCode = exit.code;
  } else throw error;
}
