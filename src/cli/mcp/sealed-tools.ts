// The tools of a sealed run, in the same part of JSON Schema as the others.
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { LIMITS } from '../../contract/limits.ts';
import type { TaskCard } from '../../contract/task.ts';
import { USAGE_FIELDS } from '../../formats/usage.ts';
import { LAW_FAMILIES } from '../../kernel/model/schema.ts';
import { ROLES } from '../../kernel/model/substances.ts';
import { FAILURE_CAUSES, NEVER } from '../../study/campaign/submission.ts';
import { ANSWER_FORMS } from '../../study/sealed/questions.ts';
import { actionSchema, type ObjectSchema, operationTool, sessionTools } from './tools.ts';

const RATIONALE = {
  type: 'string',
  description: `why you do this, in at most ${LIMITS.rationaleCharacters} characters. It is kept in the record (optional)`,
};

const SHARE = { type: 'number', minimum: 0, maximum: 1 };
const COUNTED = { type: 'integer', minimum: 1 };

function object(properties: Record<string, object>, required: string[] = []): ObjectSchema {
  return { type: 'object', properties, required };
}

function listOf(items: object): object {
  return { type: 'array', items };
}

function oneOf(names: readonly string[]): object {
  return { type: 'string', enum: names };
}

function withRationale<Schema extends Tool['inputSchema']>(schema: Schema): Schema {
  return { ...schema, properties: { ...schema.properties, rationale: RATIONALE } };
}

function submissionSchema({ asks }: TaskCard): ObjectSchema {
  const prediction = { question: COUNTED, score: SHARE, low: SHARE, high: SHARE };
  const flag = { type: 'boolean' };
  const step = object({ from: oneOf(ROLES), to: oneOf(ROLES), reversible: flag, autocatalytic: flag }, ['from', 'to']);
  const numbers = Object.entries(asks ?? {}).map(([name, { question, unit }]) => [
    name,
    { type: 'number', description: unit ? `${question} (${unit})` : question },
  ]);
  const changePoint = { ...COUNTED, description: 'Leave it out for never' };
  const parts = {
    predictions: listOf(object(prediction, Object.keys(prediction))),
    mechanism: object({ steps: listOf(step), evidence: listOf(COUNTED) }, ['steps']),
    failures: listOf(object({ step: COUNTED, cause: oneOf(FAILURE_CAUSES) }, ['step', 'cause'])),
    ...(asks && { numbers: object(Object.fromEntries(numbers)) }),
    change: object({ probability: SHARE, change_point: changePoint, family: oneOf([...LAW_FAMILIES, NEVER]) }, [
      'probability',
    ]),
  };
  const described = Object.entries(parts).map(([name, part]) => [
    name,
    { ...part, description: ANSWER_FORMS[name as keyof typeof parts] },
  ]);
  return object(Object.fromEntries(described));
}

function tool(name: string, description: string, inputSchema = object({})): Tool {
  return { name, description, inputSchema, annotations: { openWorldHint: false } };
}

export function sealedSessionTools(card: TaskCard): Tool[] {
  const reset = tool(
    'reset',
    'Call it once, first: it gives the one episode of this run as it stands, with the budget that is left. It cannot start another.',
  );
  const usage = USAGE_FIELDS.map((name) => [name, { type: name === 'time_s' ? 'number' : 'integer', minimum: 0 }]);
  const recipe = {
    actions: listOf(withRationale(actionSchema(card.operations))),
    stop_on_failure: {
      type: 'boolean',
      description: 'Leave out the actions after one that does not commit (optional)',
    },
  };
  return [
    ...sessionTools(card.operations).map((usual) => (usual.name === reset.name ? reset : usual)),
    tool(
      'recipe',
      `Run up to ${LIMITS.recipeActions} actions in turn. Each uses a step of the budget, and gets its own reply.`,
      withRationale(object(recipe, ['actions'])),
    ),
    tool(
      'usage',
      'Report your own tokens, model calls and seconds since your last report. It uses no step.',
      object(Object.fromEntries(usage)),
    ),
    tool('finish', 'End the episode now, for good. An experiment with no final assay gets no score.'),
    tool('questions', 'Once the episode has ended: the recipes to predict, the numbers asked for, and how to answer.'),
    tool(
      'submit',
      'Once the episode has ended: put your answers into the record. It is accepted once, so send every part together.',
      submissionSchema(card),
    ),
  ];
}

export function sealedOperationTools({ operations }: TaskCard): Tool[] {
  return operations.map(operationTool).map((usual) => ({ ...usual, inputSchema: withRationale(usual.inputSchema) }));
}
