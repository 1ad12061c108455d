import { homedir } from 'node:os';
import type { Session } from '../contract/reply.ts';
import { fail } from '../contract/result.ts';
import { RunSession } from '../study/session.ts';
import { type ConditionOptions, runOptions } from './conditions.ts';
import { Exit, loadWorld, warn } from './io.ts';
import { checkOutput } from './output/check.ts';
import { fullWarning, RecordWriter } from './output/record.ts';
import { EpisodeFiles } from './output/sinks.ts';
import { isStdout } from './output/target.ts';

export interface SessionOptions extends ConditionOptions {
  readonly out?: string;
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

export function recordedSession(name: string, options: SessionOptions, agent: string): Session {
  const worldName = fromHome(name);
  const world = loadWorld(worldName);
  const session = new RunSession(world, { ...runOptions(world, options), agent });
  if (!options.out) return session;
  const out = fromHome(options.out);
  checkOutput(out, 'trajectory', [worldName, '/dev/stdin']);
  if (isStdout(out))
    warn(
      `Warning: ${out} is stdout, so the record will stand among the replies, where it cannot be replayed and shows the agent every law.`,
    );
  const { describe, validate, reset, step, close } = recording(session, out);
  process.on('exit', () => orExit(close));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  return {
    describe,
    validate,
    reset: (seed) => orExit(() => reset(seed)),
    step: (action) => orExit(() => step(action)),
  };
}
