import { homedir } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { findAgent } from '../agents/registry.ts';
import type { Session } from '../contract/reply.ts';
import { fail } from '../contract/result.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { SealedSession } from '../study/sealed/session.ts';
import { RunSession } from '../study/session.ts';
import { type ConditionOptions, runOptions, withConditions } from './conditions.ts';
import { Exit, loadWorld, warn } from './io.ts';
import { checkOutput } from './output/check.ts';
import { fullWarning, RecordWriter } from './output/record.ts';
import { EpisodeFiles } from './output/sinks.ts';
import { isStdout } from './output/target.ts';
import { sealedOnFile } from './sealed-session.ts';

export interface SessionOptions extends ConditionOptions {
  readonly out?: string;
  readonly name?: string;
  readonly sealed?: boolean;
  readonly assist?: boolean;
  readonly runId?: string;
}

type Door = 'serve' | 'mcp';

function label(text: string): string {
  if (/^\P{Cc}{1,200}$/u.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('Give 1 to 200 characters on one line.');
}

export function withSessionOptions(command: Command): Command {
  return withConditions(command)
    .argument('<world>')
    .option('--out <file>', "where the evaluator's record is written as the run goes")
    .option('--name <name>', "the agent's name in the record", label)
    .option('--sealed', 'one episode on --seed, which a restart resumes from --out; the agent can submit answers')
    .option('--assist', 'with --sealed, close the experiment that the agent leaves open, for a score kept apart')
    .option('--run-id <id>', 'with --sealed, your own id for this run', label);
}

const FULL = 'The episode has ended, as its record is full. Call reset to start another.';

/** Writes each step before it is answered, so that a killed process leaves a readable file. */
export function recording(session: RunSession, out: string, limitBytes?: number): Session & { close(): void } {
  const files = new EpisodeFiles(out);
  let writer: RecordWriter | undefined;
  let full = false;
  const close = (): void => {
    const open = writer;
    writer = undefined;
    open?.close();
  };
  return {
    close,
    describe: () => session.describe(),
    validate: (action) => (full ? fail(FULL) : session.validate(action)),
    reset(seed) {
      close();
      full = false;
      return session.reset(seed);
    },
    step(action) {
      const reply = full ? fail(FULL) : session.step(action);
      const { run } = session;
      if (!reply.ok || !run) return reply;
      // A file whose write fails may end in half a line, and must then get no closing one.
      const open = writer ?? new RecordWriter(run.header, files.next(), limitBytes);
      writer = undefined;
      full = !open.add(run.records[run.records.length - 1]);
      writer = open;
      if (full) warn(fullWarning(out, open.closing));
      if (full || run.ended) close();
      return full ? fail(FULL) : reply;
    },
  };
}

/** A record that cannot be kept ends the process. The MCP server would hand the error to the agent, and go on. */
function orExit<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    warn(error.message);
    return process.exit(error.code);
  }
}

/** A client starts a server without a shell, so nothing else expands `~`. */
function fromHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}

async function sealedSession(world: CompiledWorld, options: SessionOptions, door: Door): Promise<Session> {
  const { out, name = door, assist, runId } = options;
  const sealing = { ...runOptions(world, options), name, assist, runId, openAtStart: door === 'mcp' };
  if (out) return sealedOnFile(world, sealing, out);
  warn('Warning: without --out nothing is kept, and a restart gives a fresh budget.');
  return new SealedSession(world, sealing);
}

function openSession(world: CompiledWorld, options: SessionOptions, door: Door): Session {
  const { out, name = door } = options;
  // The record would count as one that `run` can make again, and so replace.
  if (findAgent(name).ok) throw new Exit('--name: A built-in agent has this name. Choose another, or add --sealed.');
  const session = new RunSession(world, { ...runOptions(world, options), agent: name });
  if (door === 'mcp') session.reset();
  if (!out) return session;
  if (isStdout(out))
    warn(
      `Warning: ${out} is stdout, so the record will stand among the replies, where it cannot be replayed and shows the agent every law.`,
    );
  const { describe, validate, reset, step, close } = recording(session, out);
  process.on('exit', () => orExit(close));
  return {
    describe,
    validate,
    reset: (seed) => orExit(() => reset(seed)),
    step: (action) => orExit(() => step(action)),
  };
}

export async function recordedSession(name: string, options: SessionOptions, door: Door): Promise<Session> {
  if (!options.sealed && (options.assist || options.runId)) throw new Exit('--assist and --run-id go with --sealed.');
  const worldName = fromHome(name);
  const world = loadWorld(worldName);
  const out = options.out && fromHome(options.out);
  if (out) {
    checkOutput(out, 'trajectory', [worldName, '/dev/stdin']);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  }
  return (options.sealed ? sealedSession : openSession)(world, { ...options, out }, door);
}
