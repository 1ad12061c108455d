// What a world's laws say beyond their defaults. A law that is added with a default is not among them.
import type * as z from 'zod';
import { isObject, type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import type { Edition } from '../editions/edition.ts';
import type { ComponentKind } from '../model/kind.ts';
import { canonicalJson } from '../numerics/hash.ts';
import { type Laws, speciesRows, speciesTables } from './read-laws.ts';
import { childSchema, keysOf } from './schema-walk.ts';
import { instanceLaws } from './sections.ts';
import { OF_VESSELS } from './vessel-laws.ts';

type Schema = z.core.$ZodType | undefined;

const defaults = new WeakMap<z.core.$ZodType, Json | undefined>();

function defaultOf(schema: Schema): Json | undefined {
  if (schema && !defaults.has(schema)) defaults.set(schema, (schema as z.ZodType<Json>).safeParse(undefined).data);
  return schema && defaults.get(schema);
}

/** `undefined` if the value is all default. `usual` is a default that comes before the schema's. */
function beyond(schema: Schema, value: Json, usual = defaultOf(schema)): Json | undefined {
  if (!isObject(value)) return usual !== undefined && canonicalJson(value) === canonicalJson(usual) ? undefined : value;
  const chosen = Object.keys(value).flatMap((key) => {
    const part = beyond(childSchema(schema, value, key), value[key], valueAt(usual, [key]));
    return part === undefined ? [] : [[key, part]];
  });
  const usualEntries = isObject(usual) && keysOf(schema, value).length === 0 ? Object.keys(usual) : [];
  const removed = usualEntries.flatMap((id) => (Object.hasOwn(value, id) ? [] : [[id, null]]));
  const entries = [...chosen, ...removed];
  return entries.length === 0 && usual !== undefined ? undefined : Object.fromEntries(entries);
}

/** A per-species table has a row for each species before anything is written. */
function usualLaws(edition: Edition, kind: ComponentKind, { species }: Laws): JsonObject {
  const tables = speciesTables(kind).map((key) => [key, Object.fromEntries(speciesRows(edition, kind, key, species))]);
  return Object.fromEntries(tables);
}

/** `undefined` if nothing in it differs from `inherited`. */
function differing(own: Json, inherited: Json | undefined): Json | undefined {
  if (!isObject(own)) return canonicalJson(own) === canonicalJson(inherited) ? undefined : own;
  const parts = Object.keys(own).map((key) => [key, differing(own[key], valueAt(inherited, [key]))]);
  const entries = parts.filter(([, part]) => part !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A vessel's own law that equals the shared one says nothing. */
function vesselsOwn(laws: JsonObject): Json | undefined {
  const own = laws[OF_VESSELS];
  return isObject(own) ? differing(own, Object.fromEntries(Object.keys(own).map((name) => [name, laws]))) : undefined;
}

export function chosenLaws(edition: Edition, read: Laws): JsonObject {
  const sections = read.stages.map(({ kind }) => [
    kind.name,
    beyond(kind.laws, read.laws[kind.name], usualLaws(edition, kind, read)),
  ]);
  const all = [
    ['instance', beyond(instanceLaws, read.laws.instance)],
    ...sections,
    [OF_VESSELS, vesselsOwn(read.laws)],
  ];
  return Object.fromEntries(all.filter(([, chosen]) => chosen !== undefined));
}
