// Finds its way through a declared schema alongside a value of that shape.
import type * as z from 'zod';
import { isObject, type Json, type JsonPath, valueAt } from '../../contract/json.ts';
import { type LawNote, lawNotes } from '../model/schema.ts';

type Schema = z.core.$ZodType;

/** The schema inside a default, an optional, a pipe or, for this value, a union. */
function inside(schema: Schema, value: unknown): Schema | undefined {
  const def = (schema as z.core.$ZodTypes)._zod.def;
  if ('innerType' in def) return def.innerType;
  if (def.type === 'pipe') return def.in._zod.def.type === 'transform' ? def.out : def.in;
  if (def.type !== 'union') return undefined;
  const tag = 'discriminator' in def ? String(def.discriminator) : undefined;
  return def.options.find((option) =>
    tag
      ? option._zod.propValues?.[tag]?.has(valueAt(value, [tag]) as string)
      : (option as z.ZodType).safeParse(value).success,
  );
}

function layers(schema: Schema | undefined, value: unknown): Schema[] {
  return schema ? [schema, ...layers(inside(schema, value), value)] : [];
}

function definition(schema: Schema | undefined, value: unknown): z.core.$ZodTypes['_zod']['def'] | undefined {
  return (layers(schema, value).at(-1) as z.core.$ZodTypes | undefined)?._zod.def;
}

export function noteOf(schema: Schema | undefined, value: unknown): LawNote | undefined {
  return layers(schema, value)
    .map((layer) => lawNotes.get(layer))
    .find(Boolean);
}

export function childSchema(schema: Schema | undefined, value: unknown, key: string | number): Schema | undefined {
  const def = definition(schema, value);
  if (def?.type === 'object') {
    if (Object.hasOwn(def.shape, key)) return def.shape[key];
    return def.catchall?._zod.def.type === 'never' ? undefined : def.catchall;
  }
  if (def?.type === 'record') return def.valueType;
  if (def?.type === 'tuple') return def.items[Number(key)];
  return def?.type === 'array' ? def.element : undefined;
}

export function schemaAt(schema: Schema | undefined, value: unknown, path: JsonPath): Schema | undefined {
  if (path.length === 0) return schema;
  return schemaAt(childSchema(schema, value, path[0]), valueAt(value, [path[0]]), path.slice(1));
}

export function keysOf(schema: Schema | undefined, value: unknown): string[] {
  const def = definition(schema, value);
  return def?.type === 'object' ? Object.keys(def.shape) : [];
}

export interface NotedValue {
  readonly at: JsonPath;
  readonly note: LawNote;
  readonly value: Json;
}

/** Every part of a value whose schema carries a law's note, outermost first. */
export function notedValues(schema: Schema | undefined, value: Json | undefined, at: JsonPath = []): NotedValue[] {
  if (!schema || value === undefined || value === null) return [];
  const note = noteOf(schema, value);
  const keys = Array.isArray(value) ? value.map((_, i) => i) : isObject(value) ? Object.keys(value) : [];
  const nested = keys.flatMap((key) =>
    notedValues(childSchema(schema, value, key), valueAt(value, [key]), [...at, key]),
  );
  return note ? [{ at, note, value }, ...nested] : nested;
}
