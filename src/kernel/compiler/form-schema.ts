// JSON Schemas of what the kinds declare, as forms and editors read them.
import * as z from 'zod';
import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';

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

/** What an edition keeps of a value that stands at some place. */
type Cover = (value: Json) => Json | undefined;

/** Without the fields that an edition does not have. Each is tried in a value of its own, beside the tag of its form. */
export function coveredSchema(schema: JsonObject, cover: Cover): JsonObject {
  const fields = Object.entries(isObject(schema.properties) ? schema.properties : {});
  const tags = fields.flatMap(([key, field]) => (isObject(field) && 'const' in field ? [[key, field.const]] : []));
  const inside = (key: string): Cover => {
    return (value) => valueAt(cover({ ...Object.fromEntries(tags), [key]: value }), [key]);
  };
  const narrowed = (inner: Json, by: Cover): Json => (isObject(inner) ? coveredSchema(inner, by) : inner);
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (keyword === 'additionalProperties') return [keyword, narrowed(value, inside('entry'))];
    if (/^(one|any)Of$/.test(keyword)) return [keyword, [value].flat().map((form) => narrowed(form, cover))];
    if (keyword !== 'properties') return [keyword, value];
    const kept = fields.filter(([key]) => inside(key)(0) !== undefined);
    return [keyword, Object.fromEntries(kept.map(([key, field]) => [key, narrowed(field, inside(key))]))];
  });
  return Object.fromEntries(entries);
}

/** For laws that the rest of the world completes, so that an author need write none in particular. */
export function withNothingRequired(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema, (key, value) => (key === 'required' ? undefined : value)));
}

const QUANTITY_OBJECT = {
  type: 'object',
  properties: { value: {}, unit: { type: 'string' } },
  required: ['value', 'unit'],
  additionalProperties: false,
};

/** Lets every quantity be written as text or as `{value, unit}` too, as the compiler does. */
export function withSpellings(schema: unknown): unknown {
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
