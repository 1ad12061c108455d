// An agent's program on a sealed session: it writes the requests of `serve` to its stdout, and reads the replies.
import { once } from 'node:events';
import { LIMITS } from '../../contract/limits.ts';
import type { Plan } from '../../formats/evaluation.ts';
import { lineOf } from '../../formats/trajectory.ts';
import type { SealedSession } from '../../study/sealed/session.ts';
import { inputLines } from '../input-lines.ts';
import { listen } from '../pool.ts';
import { answer } from '../requests.ts';
import { type Launch, launched } from './launch.ts';

export interface Ending {
  /** Why the run counts as failed, if it does. */
  readonly failure: string | null;
  /** The end of the program's stderr. */
  readonly log: string;
}

const LOG_CHARACTERS = 64_000;
/** So many lines in a row that get an error are babble. */
const MOST_ERRORS = 100;

export function overTime({ time_limit_s }: Plan): string {
  return `The run passed its time limit of ${time_limit_s} s.`;
}

function exitFailure(code: number | null, signal: string | null, { run }: SealedSession): string | null {
  if (code !== 0) return signal ? `The agent was killed by ${signal}.` : `The agent exited with code ${code}.`;
  return run.records.length === 0 ? 'The agent exited without taking an action.' : null;
}

export async function converse(
  command: string,
  launch: Launch,
  session: SealedSession,
  plan: Plan,
  signal: AbortSignal,
): Promise<Ending> {
  const program = launched(command, launch);
  const { stdin, stdout, stderr } = program.process;
  let log = '';
  stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_CHARACTERS);
  });
  // A program need not read its replies to the end.
  stdin.on('error', () => undefined);

  const cut = new AbortController();
  const cutShort = once(cut.signal, 'abort').then((): string | null => cut.signal.reason.failure);
  const end = (failure: string | null): void => cut.abort({ failure });
  // Once the episode has ended, a program that only fails to exit has done its work.
  const after = (seconds: number, failure: string): NodeJS.Timeout =>
    setTimeout(() => end(session.ended && session.run.records.length > 0 ? null : failure), 1000 * seconds);
  const silence = after(plan.silence_limit_s, `The agent was silent for ${plan.silence_limit_s} s.`);
  const deadline = after(plan.time_limit_s, overTime(plan));
  const stop = (): void => end(null);
  signal.addEventListener('abort', stop);

  const serve = async (): Promise<void> => {
    let errors = 0;
    for await (const line of inputLines(stdout, LIMITS.documentBytes)) {
      if (cut.signal.aborted) return;
      const reply = answer(session, line);
      errors = 'error' in reply ? errors + 1 : 0;
      if ('error' in reply && errors === MOST_ERRORS)
        return end(`The agent sent ${MOST_ERRORS} lines in a row that got an error. The last was: ${reply.error}`);
      silence.refresh();
      await new Promise((written) => stdin.write(lineOf(reply), written));
      await listen();
    }
  };
  // What the program leaves running would hold its stdout open.
  const exited = once(program.process, 'exit').finally(program.kill);
  const finished = Promise.all([exited, serve(), once(stderr, 'close')]).then(([[code, by]]) =>
    exitFailure(code, by, session),
  );
  try {
    return { failure: await Promise.race([cutShort, finished]), log };
  } finally {
    for (const timer of [silence, deadline]) clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    program.close();
    await exited;
  }
}
