import type { Command } from 'commander';
import { recordedSession, type SessionOptions, withSessionOptions } from '../recorded-session.ts';

export function addMcp(program: Command): void {
  withSessionOptions(program.command('mcp'))
    .description("an agent's session as MCP tools on stdin and stdout")
    .action(async (world: string, options: SessionOptions) => {
      const session = await recordedSession(world, options, 'mcp');
      // The SDK is large, so only this command loads it.
      const { serveMcp } = await import('../mcp/server.ts');
      await serveMcp(session);
    });
}
