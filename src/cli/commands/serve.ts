import type { Command } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { lineOf } from '../../formats/trajectory.ts';
import { withConditions } from '../conditions.ts';
import { inputLines } from '../input-lines.ts';
import { recordedSession, type SessionOptions } from '../recorded-session.ts';
import { answer } from '../requests.ts';
import { drained, writeOut } from '../stdout.ts';

export function addServe(program: Command): void {
  withConditions(program.command('serve'))
    .description("an agent's session as JSON lines on stdin and stdout")
    .argument('<world>')
    .option('--out <file>', "where the evaluator's record is written as the run goes")
    .action(async (world: string, options: SessionOptions) => {
      const session = recordedSession(world, options, 'serve');
      for await (const line of inputLines(process.stdin, LIMITS.documentBytes)) {
        writeOut(lineOf(answer(session, line)));
        await drained();
      }
    });
}
