import { isObject, type JsonObject, valueAt } from '../../../contract/json.ts';
import { printJson } from '../../../formats/edit-print.ts';
import { parseSource } from '../../../formats/source.ts';
import { FORMATS, newestVersion } from '../../../formats/versions.ts';
import { type Fragment, fragmentOf } from './gestures.ts';
import { graphOf } from './graph.ts';
import { positionsOf } from './layout.ts';

const FRAGMENT_VERSION = newestVersion(FORMATS.components);

/** What is copied is written as the sections of a world, so that it makes sense in a text editor too. */
export function textOfSections(sections: JsonObject): string {
  return printJson({ schema_version: FRAGMENT_VERSION, ...sections });
}

export function textOfFragment({ parts, wires }: Fragment): string {
  return textOfSections({
    components: parts.map(({ component }) => component),
    connections: wires.map(({ from, to }) => ({ from, to })),
    laws: Object.fromEntries(parts.flatMap(({ kind, laws }) => (laws === undefined ? [] : [[kind, laws]]))),
    layout: Object.fromEntries(parts.flatMap(({ kind, position }) => (position ? [[kind, { ...position }]] : []))),
  });
}

export function sectionsOfText(text: string): JsonObject | undefined {
  const source = parseSource(text);
  if (!source.ok || !isObject(source.value)) return undefined;
  return valueAt(source.value, ['schema_version']) === FRAGMENT_VERSION ? source.value : undefined;
}

export function fragmentOfText(text: string): Fragment | undefined {
  const document = sectionsOfText(text);
  if (!document) return undefined;
  const graph = graphOf(document, [], []);
  const everything = { nodes: graph.nodes.map(({ id }) => id), wires: [] };
  return fragmentOf({ document, graph, positions: positionsOf(document, graph) }, everything);
}
