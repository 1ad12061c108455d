#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './commands/check.ts';
import { addEvaluate } from './commands/evaluate.ts';
import { addFit } from './commands/fit.ts';
import { addFork } from './commands/fork.ts';
import { addGenerate } from './commands/generate.ts';
import { addImport } from './commands/import.ts';
import { addKinetics } from './commands/kinetics.ts';
import { addLaws } from './commands/laws.ts';
import { addMcp } from './commands/mcp.ts';
import { addProfile } from './commands/profile.ts';
import { addQualify } from './commands/qualify.ts';
import { addReplay } from './commands/replay.ts';
import { addReport } from './commands/report.ts';
import { addRun } from './commands/run.ts';
import { addServe } from './commands/serve.ts';
import { addStudio } from './commands/studio.ts';
import { addTellApart } from './commands/tell-apart.ts';
import { addUpgrade } from './commands/upgrade.ts';
import { Exit, warn } from './io.ts';
import { exitOnStdoutError, writeOut } from './stdout.ts';

const program = new Command('chemworld')
  .description('Programmable chemical worlds. WORLD is a file or the id of a bundled world.')
  .version(version)
  .configureOutput({ writeOut })
  .exitOverride();

const COMMANDS = [
  addCheck,
  addUpgrade,
  addLaws,
  addRun,
  addImport,
  addReplay,
  addFork,
  addTellApart,
  addKinetics,
  addFit,
  addProfile,
  addGenerate,
  addEvaluate,
  addReport,
  addQualify,
  addServe,
  addMcp,
  addStudio,
];
for (const add of COMMANDS) add(program);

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
