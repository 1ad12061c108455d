import type { Command } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { lineOf } from '../../formats/trajectory.ts';
import { inputLines } from '../input-lines.ts';
import { recordedSession, type SessionOptions, withSessionOptions } from '../recorded-session.ts';
import { answer } from '../requests.ts';
import { drained, writeOut } from '../stdout.ts';

export function addServe(program: Command): void {
  withSessionOptions(program.command('serve'))
    .description("an agent's session as JSON lines on stdin and stdout")
    .action(async (world: string, options: SessionOptions) => {
      const session = await recordedSession(world, options, 'serve');
      for await (const line of inputLines(process.stdin, LIMITS.documentBytes)) {
        writeOut(lineOf(answer(session, line)));
        await drained();
      }
    });
}
