// What a document has, whether or not it compiles.
import { type Json, type JsonObject, type JsonPath, valueAt } from '../contract/json.ts';
import { rowsAt } from '../formats/species-mentions.ts';
import { dialectOf } from '../kernel/compiler/catalogue.ts';
import { substances } from '../kernel/components/substances/kind.ts';
import type { Draft } from '../kernel/model/draft.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';

/** The places of the lists of components: the document's own, and those of its vessels. */
export function componentLists(document: Json): JsonPath[] {
  const vessels = Object.keys(rowsAt(document, ['vessels'])).map((name) => ['vessels', name, 'components']);
  return [['components'], ...vessels].filter((at) => Array.isArray(valueAt(document, at)));
}

/** Where the components of a kind stand. */
export function placesOf(document: Json, kind: string): JsonPath[] {
  return componentLists(document).flatMap((list) =>
    (valueAt(document, list) as Json[]).flatMap((entry, i) =>
      valueAt(entry, ['kind']) === kind ? [[...list, i]] : [],
    ),
  );
}

/** A kind with no wires, and with its default parameters if those that are written are at fault. */
export function unwired(kind: ComponentKind, written: Json = {}): Draft['placed'][number] {
  const parameters = kind.parameters.safeParse(written).data ?? kind.parameters.safeParse({}).data ?? {};
  const inputs = Object.fromEntries(kind.inputs.map(({ name }) => [name, []]));
  return { kind, parameters, links: { inputs, feeds: [], upstream: [], kinds: [] } };
}

/** `laws.substances` with all that the bottles, the equations and the bundled table add. World 1 has none. */
export function substancesIn(document: JsonObject): JsonObject {
  const { kinds, implied } = dialectOf(document);
  const placed = [
    // A fault in one bottle should not hide what the others hold.
    ...implied.map((kind) => ({
      ...unwired(kind),
      ...(kind.topLevel && { parameters: rowsAt(document, [kind.name]) }),
    })),
    ...kinds.flatMap((kind) =>
      placesOf(document, kind.name)
        .slice(0, 1)
        .map((at) => unwired(kind, rowsAt(document, [...at, 'parameters']))),
    ),
  ];
  const provider = placed.find(({ kind }) => kind.name === substances.name);
  return rowsAt(provider?.kind.complete?.(provider, { laws: rowsAt(document, ['laws']), placed }) ?? {}, []);
}
