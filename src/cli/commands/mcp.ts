import type { Command } from 'commander';
import { withConditions } from '../conditions.ts';
import { recordedSession, type SessionOptions } from '../recorded-session.ts';

export function addMcp(program: Command): void {
  withConditions(program.command('mcp'))
    .description("an agent's session as MCP tools on stdin and stdout")
    .argument('<world>')
    .option('--out <file>', "where the evaluator's record is written as the run goes")
    .action(async (world: string, options: SessionOptions) => {
      const session = recordedSession(world, options, 'mcp');
      session.reset();
      // The SDK is large, so only this command loads it.
      const { serveMcp } = await import('../mcp/server.ts');
      await serveMcp(session);
    });
}
