import type { Json, JsonObject } from '../contract/json.ts';
import { catalogue, dialectOf, dialectSchema, type KindCard } from '../kernel/compiler/catalogue.ts';
import { substances } from '../kernel/components/substances/kind.ts';
import { NEWEST_EDITION } from '../kernel/editions/registry.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import { CATALYSTS, SOLVENTS } from '../kernel/model/substances.ts';
import { unwired } from './design-substances.ts';

/** What the Design screen needs to know of any world of one edition, with a shelf or without. */
export interface Vocabulary {
  readonly kinds: readonly KindCard[];
  readonly schema: JsonObject;
  /** The default `parameters` and `laws` of each kind. */
  readonly kindDefaults: JsonObject;
  readonly solvents: readonly string[];
  readonly catalysts: readonly string[];
  /** Its species are `laws.substances`, and not the reaction's own. */
  readonly hasSubstances: boolean;
  /** It may have vessels and lines. */
  readonly hasPlants: boolean;
  /** There is a later edition. */
  readonly superseded: boolean;
}

function lawsOf(kind: ComponentKind, all: readonly ComponentKind[]): Json {
  const placed = all.map((other) => unwired(other));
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
      parameters: Object.fromEntries(all.map((kind) => [kind.name, unwired(kind).parameters as Json])),
      laws: Object.fromEntries(all.map((kind) => [kind.name, lawsOf(kind, all)])),
    },
    solvents: SOLVENTS,
    catalysts: CATALYSTS,
    hasSubstances: implied.some(({ name }) => name === substances.name),
    hasPlants: edition.hasPlants,
    superseded: edition !== NEWEST_EDITION,
  };
}
