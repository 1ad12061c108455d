import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { lineOf } from '../../formats/trajectory.ts';
import { withConditions } from '../conditions.ts';
import { recordedSession, type SessionOptions } from '../recorded-session.ts';
import { answer } from '../requests.ts';

export function addServe(program: Command): void {
  withConditions(program.command('serve'))
    .description("an agent's session as JSON lines on stdin and stdout")
    .argument('<world>')
    .option('--out <file>', "where the evaluator's record is written as the run goes")
    .action(async (world: string, options: SessionOptions) => {
      const session = recordedSession(world, options, 'serve');
      for await (const line of createInterface({ input: process.stdin })) {
        if (line.trim()) process.stdout.write(lineOf(answer(session, line)));
      }
    });
}
