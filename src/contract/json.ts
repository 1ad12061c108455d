export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** Keys and indices that lead from a document's root to one value. */
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: JsonPath): Json | undefined {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value as Json | undefined;
}

/** A copy of `root` with `value` at `path`. `undefined` removes the entry. */
export function withValueAt(root: Json | undefined, path: JsonPath, value: Json | undefined): Json | undefined {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const inner = withValueAt(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') {
    const list: readonly Json[] = Array.isArray(root) ? root : [];
    return [...list.slice(0, key), ...(inner === undefined ? [] : [inner]), ...list.slice(key + 1)];
  }
  const object = isObject(root) ? root : {};
  if (inner !== undefined) return { ...object, [key]: inner };
  return Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
}
