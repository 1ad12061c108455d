import type { Json, JsonObject } from '../contract/json.ts';
import { catalogue, dialectOf, dialectSchema, type KindCard } from '../kernel/compiler/catalogue.ts';
import { NEWEST_EDITION } from '../kernel/editions/registry.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import { CATALYSTS, SOLVENTS } from '../kernel/model/substances.ts';

/** What the Design screen needs to know of any world of one edition, with a shelf or without. */
export interface Vocabulary {
  readonly kinds: readonly KindCard[];
  readonly schema: JsonObject;
  /** The default `parameters` and `laws` of each kind. */
  readonly kindDefaults: JsonObject;
  readonly solvents: readonly string[];
  readonly catalysts: readonly string[];
  /** There is a later edition. */
  readonly superseded: boolean;
}

function parametersOf(kind: ComponentKind): Json {
  return (kind.parameters.safeParse({}).data ?? {}) as Json;
}

function lawsOf(kind: ComponentKind, all: readonly ComponentKind[]): Json {
  const links = { inputs: {}, feeds: [], upstream: [] };
  const placed = all.map((other) => ({ kind: other, parameters: parametersOf(other), links }));
  const written = kind.complete?.(placed[all.indexOf(kind)], { laws: {}, placed }) ?? {};
  return (kind.laws.safeParse(written).data ?? {}) as Json;
}

export function vocabularyOf(schema_version: string, shelved: boolean): Vocabulary {
  const dialect = dialectOf({ schema_version, ...(shelved && { shelf: {} }) });
  const { edition, kinds, implied } = dialect;
  const all = [...implied, ...kinds];
  return {
    kinds: catalogue(kinds, edition),
    schema: dialectSchema(dialect),
    kindDefaults: {
      parameters: Object.fromEntries(all.map((kind) => [kind.name, parametersOf(kind)])),
      laws: Object.fromEntries(all.map((kind) => [kind.name, lawsOf(kind, all)])),
    },
    solvents: SOLVENTS,
    catalysts: CATALYSTS,
    superseded: edition !== NEWEST_EDITION,
  };
}
