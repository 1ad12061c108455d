import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../package.json';
import type { Field, OperationCard } from '../contract/action.ts';
import type { JsonObject } from '../contract/json.ts';
import type { Session } from '../contract/reply.ts';
import { fail, type Result } from '../contract/result.ts';
import { call } from './requests.ts';

const INSTRUCTIONS = `You run a chemical experiment. Call describe for the task, its limits and its score. Each operation is a tool, and each call of one uses a step of the budget, whether it commits or not; validate is free. Nothing is done for you: to be scored, call terminate and then measure with the final assay.`;

const SESSION_TOOLS: readonly Tool[] = [
  {
    name: 'describe',
    description: 'The task card: goal, operations, instruments, resources and score.',
    inputSchema: { type: 'object' },
    annotations: { readOnlyHint: true },
  },
  {
    name: 'reset',
    description: 'Abandon this episode and start another. One is already open at the start.',
    inputSchema: { type: 'object', properties: { seed: { type: 'integer', minimum: 0 } } },
  },
  {
    name: 'validate',
    description: 'Check an action against preflight and preconditions, at no cost and without running it.',
    inputSchema: {
      type: 'object',
      properties: { action: { type: 'object', description: '"operation" and its fields' } },
      required: ['action'],
    },
    annotations: { readOnlyHint: true },
  },
];

function fieldSchema(field: Field): object {
  if (field.type === 'text') return { type: 'string', minLength: 1, maxLength: field.max_length };
  if (field.type === 'choice') return { type: 'string', enum: field.choices.map(({ label }) => label) };
  return {
    type: 'number',
    description: field.unit,
    [field.min_exclusive ? 'exclusiveMinimum' : 'minimum']: field.min,
    maximum: field.max,
  };
}

function operationTool({ name, summary, fields }: OperationCard): Tool {
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, fieldSchema(field)]));
  return {
    name,
    description: summary,
    inputSchema: { type: 'object', properties, required: Object.keys(fields), additionalProperties: false },
  };
}

function toolResult(result: Result<object>): CallToolResult {
  if (!result.ok) return { isError: true, content: [{ type: 'text', text: result.reason }] };
  return { content: [{ type: 'text', text: JSON.stringify(result.value) }], structuredContent: { ...result.value } };
}

/**
 * The SDK's low-level server, because the high-level one would refuse bad arguments itself, and here they must reach
 * the runtime to be rejected, charged and recorded like any other action.
 */
export function mcpServer(session: Session): Server {
  const operations = session.describe().operations.map(operationTool);
  const server = new Server(
    { name: 'chemworld', version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...SESSION_TOOLS, ...operations] }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: given = {} } }) => {
    if (SESSION_TOOLS.some((tool) => tool.name === name))
      return toolResult(call(session, { method: name, params: given as JsonObject }));
    const known = operations.some((tool) => tool.name === name);
    return toolResult(known ? session.step({ ...given, operation: name }) : fail(`There is no tool ${name}.`));
  });
  return server;
}
