// Reads the JSON Schema that the kinds declare, for forms and for help in the editor.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../../contract/json.ts';
import { formatNumber } from '../ui/format.ts';

export type Schema = JsonObject | undefined;

export interface Domain {
  readonly unit: string;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** The kind of control that a schema calls for. */
export type Shape =
  | ({ readonly type: 'number' } & Domain)
  | ({ readonly type: 'range' } & Domain)
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  | { readonly type: 'choices'; readonly choices: readonly string[]; readonly noneByDefault?: boolean }
  | { readonly type: 'list'; readonly numbers: boolean }
  /** `entry` is the schema of any further key, such as a solute's `K_toluene`. */
  | { readonly type: 'group'; readonly entry?: JsonObject | undefined }
  | { readonly type: 'record'; readonly entry: JsonObject }
  /** One of several groups, told apart by the field `tag`. */
  | { readonly type: 'variant'; readonly tag: string; readonly forms: ReadonlyMap<string, JsonObject> }
  | { readonly type: 'text' | 'other' };

function child(schema: Schema, ...path: JsonPath): Schema {
  const value = valueAt(schema, path);
  return isObject(value) ? value : undefined;
}

function alternatives(schema: Schema): JsonObject[] {
  const list = schema?.oneOf ?? schema?.anyOf;
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function tagOf(schema: Schema): string | undefined {
  const [first, second] = alternatives(schema).map((form) => child(form, 'properties') ?? {});
  if (!first || !second) return undefined;
  return Object.keys(first).find((key) => [first, second].every((form) => valueAt(form, [key, 'const']) !== undefined));
}

/** Of a value that may be spelt several ways, such as a number or `"80 °C"`, the first way. */
function plainest(schema: Schema): Schema {
  const [first] = alternatives(schema);
  if (!schema || !first || tagOf(schema)) return schema;
  const { oneOf: _, anyOf: __, ...notes } = schema;
  return { ...plainest(first), ...notes };
}

export function propertiesOf(schema: Schema): Readonly<Record<string, Schema>> {
  return (child(plainest(schema), 'properties') ?? {}) as Record<string, Schema>;
}

function choicesOf(schema: Schema): string[] | undefined {
  const choices = schema?.enum ?? (schema?.const === undefined ? undefined : [schema.const]);
  return Array.isArray(choices) ? choices.filter((choice) => typeof choice === 'string') : undefined;
}

function typeOf(schema: Schema): Json | undefined {
  return [schema?.type].flat()[0];
}

function isNumeric(schema: Schema): boolean {
  return typeOf(schema) === 'number' || typeOf(schema) === 'integer';
}

function domainOf(schema: Schema, unit: Json | undefined): Domain {
  const bound = (value: Json | undefined): number | undefined =>
    typeof value === 'number' && Math.abs(value) !== Number.MAX_SAFE_INTEGER ? value : undefined;
  return {
    unit: typeof unit === 'string' ? unit : '',
    min: bound(schema?.minimum),
    max: bound(schema?.maximum),
    integer: typeOf(schema) === 'integer',
  };
}

export function shapeOf(given: Schema): Shape {
  const schema = plainest(given);
  const tag = tagOf(schema);
  if (tag) {
    const forms = alternatives(schema).map(
      (form) => [String(valueAt(form, ['properties', tag, 'const'])), form] as const,
    );
    return { type: 'variant', tag, forms: new Map(forms) };
  }
  const choices = choicesOf(schema);
  if (choices) return { type: 'choice', choices };
  if (isNumeric(schema)) return { type: 'number', ...domainOf(schema, schema?.unit) };
  const end = plainest(child(schema, 'items', 0));
  if (isNumeric(end)) return { type: 'range', ...domainOf(end, schema?.unit) };
  const item = plainest(child(schema, 'items'));
  const members = choicesOf(item);
  if (members) return { type: 'choices', choices: members };
  if (isNumeric(item) || typeOf(item) === 'string') return { type: 'list', numbers: isNumeric(item) };
  const entry = child(schema, 'additionalProperties');
  if (child(schema, 'properties')) return { type: 'group', ...(isNumeric(plainest(entry)) && { entry }) };
  if (entry) return { type: 'record', entry };
  return { type: typeOf(schema) === 'string' ? 'text' : 'other' };
}

export function descriptionOf(schema: Schema): string {
  const description = plainest(schema)?.description;
  return typeof description === 'string' ? description : '';
}

export function defaultOf(schema: Schema): Json | undefined {
  return plainest(schema)?.default;
}

/** For a row of a table by species, whose defaults depend on the species and not on the schema. */
export function withoutDefaults(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema, (key, value) => (key === 'default' ? undefined : value)));
}

/** `250 to 430 K` */
export function boundsOf({ min, max, unit }: Domain): string {
  if (min === undefined || max === undefined) return '';
  return `${formatNumber(min, 6)} to ${formatNumber(max, 6)} ${unit}`.trim();
}

export function aboutOf(schema: Schema): string {
  const shape = shapeOf(schema);
  const bounds = 'unit' in shape ? boundsOf(shape) : '';
  // The bounds say the unit, which a world's schema also has at the end of a description.
  const about =
    'unit' in shape && bounds ? descriptionOf(schema).replace(` (${shape.unit})`, '') : descriptionOf(schema);
  return [about.replace(/\.$/, ''), bounds && `(${bounds})`].filter(Boolean).join(' ');
}

/** The schema of the value at a path. `value` decides between the forms of a variant. */
export function schemaAt(given: Schema, value: Json | undefined, [key, ...rest]: JsonPath): Schema {
  const shape = shapeOf(given);
  if (shape.type === 'variant') {
    if (key === shape.tag) return { enum: [...shape.forms.keys()] };
    const form = shape.forms.get(String(valueAt(value, [shape.tag])));
    if (form) return schemaAt(form, value, key === undefined ? [] : [key, ...rest]);
    return key === undefined ? { properties: { [shape.tag]: {} } } : undefined;
  }
  if (key === undefined) return given;
  const schema = plainest(given);
  const inner =
    typeof key === 'number'
      ? (child(schema, 'items', key) ?? child(schema, 'items'))
      : (child(schema, 'properties', key) ?? child(schema, 'additionalProperties'));
  return schemaAt(inner, valueAt(value, [key]), rest);
}
