import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../package.json';
import type { JsonObject } from '../../contract/json.ts';
import type { Session } from '../../contract/reply.ts';
import { fail, type Result } from '../../contract/result.ts';
import { SealedSession } from '../../study/sealed/session.ts';
import { call } from '../requests.ts';
import { paramsWithNumbers, withNumbers } from './numbers.ts';
import { sealedOperationTools, sealedSessionTools } from './sealed-tools.ts';
import { operationTool, sessionTools } from './tools.ts';
import { LineTransport } from './transport.ts';

const INSTRUCTIONS = `You run a chemical experiment. Call describe for the task, its limits and its score. Each operation is a tool, and each call of one uses a step of the budget, whether it commits or not; validate uses none. Nothing is done for you: to be scored, call terminate and then measure with the final assay.`;
const SEALED_INSTRUCTIONS = `${INSTRUCTIONS} This run is sealed: it has one episode, and neither reset nor a restart gives a fresh budget. When it has ended, by itself or by finish, call questions and then submit.`;
const NEEDS_ACTION =
  'validate takes one argument, "action", which holds the operation and its fields, as in {"action": {"operation": "terminate"}}.';

function toolResult(result: Result<object>): CallToolResult {
  if (!result.ok) return { isError: true, content: [{ type: 'text', text: result.reason }] };
  return { content: [{ type: 'text', text: JSON.stringify(result.value) }], structuredContent: { ...result.value } };
}

/**
 * The SDK's low-level server, because the high-level one would refuse bad arguments itself, and here they must reach
 * the runtime to be rejected, charged and recorded like any other action.
 */
function mcpServer(session: Session): Server {
  const card = session.describe();
  const { operations } = card;
  const sealed = session instanceof SealedSession;
  const ofSession = sealed ? sealedSessionTools(card) : sessionTools(operations);
  const tools = [...ofSession, ...(sealed ? sealedOperationTools(card) : operations.map(operationTool))];
  const server = new Server(
    { name: 'chemworld', version },
    { capabilities: { tools: {} }, instructions: sealed ? SEALED_INSTRUCTIONS : INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: sent = {} } }) => {
    const given = sent as JsonObject;
    if (name === 'validate' && given.action === undefined) return toolResult(fail(NEEDS_ACTION));
    if (ofSession.some((tool) => tool.name === name))
      return toolResult(call(session, { method: name, params: paramsWithNumbers(operations, given) }));
    if (!operations.some((operation) => operation.name === name))
      return toolResult(fail(`There is no tool ${name}. Use one of: ${tools.map((tool) => tool.name).join(', ')}.`));
    const reply = session.step(withNumbers(operations, { ...given, operation: name }));
    const committed = reply.ok && reply.value.transaction_status === 'committed';
    return committed ? toolResult(reply) : { ...toolResult(reply), isError: true };
  });
  return server;
}

export async function serveMcp(session: Session): Promise<void> {
  const transport = new LineTransport();
  await mcpServer(session).connect(transport);
  await transport.listen();
}
