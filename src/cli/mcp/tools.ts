// The tools' schemas, in the part of JSON Schema that every client takes.
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Field, OperationCard } from '../../contract/action.ts';

export type ObjectSchema = Tool['inputSchema'];

const NO_UNIT = ['', '1'];

function isOptional(field: Field): boolean {
  return 'optional' in field && field.optional === true;
}

function fieldInWords(field: Field): string {
  return boundsInWords(field) + (isOptional(field) ? ' (optional)' : '');
}

function boundsInWords(field: Field): string {
  if (field.type === 'text') return `text of 1 to ${field.max_length} characters`;
  if (field.type === 'choice') return `one of ${field.choices.map(({ label }) => label).join(', ')}`;
  const unit = NO_UNIT.includes(field.unit) ? '(no unit)' : field.unit;
  return `${field.min_exclusive ? 'above ' : ''}${field.min} to ${field.max} ${unit}`;
}

/** What any of these fields takes. That a lower bound is itself left out is said in the description alone. */
function schemaOf(fields: readonly Field[]): object {
  const numbers = fields.filter((field) => field.type === 'number');
  if (numbers.length === fields.length) {
    const [lows, highs] = [numbers.map(({ min }) => min), numbers.map(({ max }) => max)];
    return { type: 'number', minimum: Math.min(...lows), maximum: Math.max(...highs) };
  }
  const labels = fields.flatMap((field) => (field.type === 'choice' ? field.choices.map(({ label }) => label) : []));
  const lengths = fields.flatMap((field) => (field.type === 'text' ? field.max_length : []));
  if (lengths.length > 0) return { type: 'string', minLength: 1, maxLength: Math.max(...lengths) };
  return { type: 'string', enum: [...new Set(labels)] };
}

/** Any operation with its fields. A field that several operations share is described for each. */
export function actionSchema(operations: readonly OperationCard[]): ObjectSchema {
  const names = operations.map(({ name }) => name);
  const keys = new Set(operations.flatMap(({ fields }) => Object.keys(fields)));
  const shared = [...keys].map((key) => {
    const users = operations.filter(({ fields }) => key in fields);
    const description = users.map(({ name, fields }) => `${name}: ${fieldInWords(fields[key])}`).join('; ');
    return [key, { ...schemaOf(users.map(({ fields }) => fields[key])), description }];
  });
  return {
    type: 'object',
    description: '"operation", and the fields of that operation alone',
    properties: {
      operation: { type: 'string', enum: names, description: `one of ${names.join(', ')}` },
      ...Object.fromEntries(shared),
    },
    required: ['operation'],
  };
}

export function sessionTools(operations: readonly OperationCard[]): Tool[] {
  const seed = { type: 'integer', minimum: 0, description: "a whole number from 0 up; by default the server's own" };
  return [
    {
      name: 'describe',
      description: 'The task card: goal, operations, instruments, resources and score.',
      inputSchema: { type: 'object', properties: {} },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    {
      name: 'reset',
      description: 'Abandon this episode and start another. One is already open at the start.',
      inputSchema: { type: 'object', properties: { seed } },
      annotations: { openWorldHint: false },
    },
    {
      name: 'validate',
      description:
        'Check an action against preflight and preconditions without running it. It uses no step of the budget, but the record counts each call.',
      inputSchema: { type: 'object', properties: { action: actionSchema(operations) }, required: ['action'] },
      annotations: { destructiveHint: false, openWorldHint: false },
    },
  ];
}

export function operationTool({ name, summary, fields }: OperationCard): Tool {
  const properties = Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, { ...schemaOf([field]), description: fieldInWords(field) }]),
  );
  const required = Object.keys(fields).filter((key) => !isOptional(fields[key]));
  return {
    name,
    description: summary,
    inputSchema: { type: 'object', properties, required, additionalProperties: false },
    annotations: { openWorldHint: false },
  };
}
