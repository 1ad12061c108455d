// What the palette, the forms, the JSON Schema and the reference tables derive from the kinds' declarations.

import * as z from 'zod';
import type { OperationCard } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import { KINDS } from '../components/registry.ts';
import { NEWEST_EDITION } from '../editions/registry.ts';
import type { ComponentKind, InputPort, PortType } from '../model/kind.ts';
import { vesselKind } from '../model/vessel-kind.ts';
import { operationCard } from './card.ts';
import { DERIVED_METRICS } from './evaluation.ts';
import { componentSchema, documentSchema, instanceLaws, resourceCardSchema, taskSchema } from './sections.ts';
import { allInstruments } from './surface.ts';
import { inputOf, outputOf } from './wiring.ts';

export interface KindCard {
  readonly name: string;
  readonly label: string;
  readonly summary: string;
  readonly inputs: readonly InputPort[];
  readonly output: PortType | null;
  /** JSON Schemas, whose numbers and ranges carry a `unit`. */
  readonly parameters: JsonObject;
  readonly laws: JsonObject;
  readonly operations: readonly OperationCard[];
  readonly channels: readonly { readonly name: string; readonly meaning: string }[];
}

/** The plain form of each value, as a form edits it. */
export function formSchema(schema: z.ZodType, { defaults = false } = {}): JsonObject {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    // Zod leaves out the default of whatever is converted on the way in, as every quantity is.
    override({ zodSchema, jsonSchema }): void {
      const { def } = zodSchema._zod;
      if (defaults && def.type === 'default' && typeof def.defaultValue === 'number')
        jsonSchema.default = def.defaultValue;
    },
  });
  return rest as JsonObject;
}

export function kindCard(kind: ComponentKind): KindCard {
  const { name, label, summary, inputs, output } = kind;
  return {
    name,
    label,
    summary,
    inputs,
    output,
    parameters: formSchema(kind.parameters),
    laws: formSchema(kind.laws, { defaults: true }),
    operations: kind.operations.map((operation) => operationCard({ ...operation, operation, owner: name })),
    channels: (kind.channels ?? []).map((channel) => ({ name: channel.name, meaning: channel.meaning })),
  };
}

export function catalogue(kinds: readonly ComponentKind[] = KINDS): KindCard[] {
  return kinds.map(kindCard);
}

const QUANTITY_OBJECT = {
  type: 'object',
  properties: { value: {}, unit: { type: 'string' } },
  required: ['value', 'unit'],
  additionalProperties: false,
};

/** Lets every quantity be written as text or as `{value, unit}` too, as the compiler does. */
function withSpellings(schema: unknown): unknown {
  if (typeof schema !== 'object' || schema === null) return schema;
  if (Array.isArray(schema)) return schema.map(withSpellings);
  const node = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, withSpellings(value)]));
  if (typeof node.unit !== 'string') return node;
  const { description, default: fallback, unit, ...plain } = node;
  const spelt = plain.type === 'array' ? { type: 'array', items: { type: ['number', 'string'] } } : { type: 'string' };
  return {
    description: unit ? `${description} (${unit})` : description,
    default: fallback,
    unit,
    anyOf: [plain, spelt, QUANTITY_OBJECT],
  };
}

function names(values: readonly string[], about: string): z.ZodType {
  return z
    .array(z.enum([...new Set(values)]))
    .meta({ description: about })
    .optional();
}

/** The JSON Schema of a world file. The compiler checks more than a schema can say. */
export function worldJsonSchema(kinds: readonly ComponentKind[] = KINDS): JsonObject {
  const all = [vesselKind, ...kinds] as ComponentKind[];
  const channels = kinds.flatMap((kind) => kind.channels?.map(({ name }) => name) ?? []);
  const components = kinds.map((kind) =>
    componentSchema.extend({
      kind: z.literal(kind.name).meta({ description: kind.summary }),
      parameters: kind.parameters.optional(),
    }),
  );
  const evaluation = taskSchema.shape.evaluation
    .unwrap()
    .unwrap()
    .extend({
      metrics: names(
        [...Object.keys(NEWEST_EDITION.ledgerChannels), ...channels, ...DERIVED_METRICS],
        'What is reported. The metrics also choose the score',
      ),
    });
  const schema = documentSchema.extend({
    components: z.array(z.union(components)),
    connections: z
      .array(
        z.strictObject({
          from: z.enum(kinds.filter(({ output }) => output).map(outputOf)),
          to: z.enum(kinds.flatMap((kind) => kind.inputs.map((port) => inputOf(kind, port)))),
        }),
      )
      .meta({ description: 'Wires from outputs to inputs. Left out: the default wiring' })
      .optional(),
    task: taskSchema.extend({
      operations: names(
        all.flatMap((kind) => kind.operations.map(({ name }) => name)),
        'Left out: all that the components give',
      ),
      instruments: names(
        allInstruments(kinds).map(({ name }) => name),
        'Left out: all that the components give',
      ),
      evaluation: evaluation.optional(),
    }),
    laws: z
      .strictObject({
        instance: instanceLaws,
        ...Object.fromEntries(all.map((kind) => [kind.name, kind.laws.optional()])),
      })
      .meta({ description: 'The private laws, by component. No agent sees them' })
      .optional(),
    resource_card: resourceCardSchema.optional(),
  });
  const body = JSON.parse(JSON.stringify(withSpellings(formSchema(schema))));
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: 'ChemWorld Studio world', ...body };
}
