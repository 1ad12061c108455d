import { isObject, type JsonObject, valueAt } from '../../../contract/json.ts';
import { printJson } from '../../../formats/edit-print.ts';
import { parseSource } from '../../../formats/source.ts';
import { FORMATS, newestVersion } from '../../../formats/versions.ts';
import { type Fragment, fragmentOf } from './gestures.ts';
import { graphOf } from './graph.ts';
import { positionsOf } from './layout.ts';

const FRAGMENT_VERSION = newestVersion(FORMATS.components);

/** Copied components are written as the sections of a world, so that they make sense in a text editor too. */
export function textOfFragment({ parts, wires }: Fragment): string {
  return printJson({
    schema_version: FRAGMENT_VERSION,
    components: parts.map(({ component }) => component),
    connections: wires.map(({ from, to }) => ({ from, to })),
    laws: Object.fromEntries(parts.flatMap(({ kind, laws }) => (laws === undefined ? [] : [[kind, laws]]))),
    layout: Object.fromEntries(parts.flatMap(({ kind, position }) => (position ? [[kind, { ...position }]] : []))),
  });
}

export function fragmentOfText(text: string): Fragment | undefined {
  const source = parseSource(text);
  if (!source.ok || !isObject(source.value)) return undefined;
  const document: JsonObject = source.value;
  if (valueAt(document, ['schema_version']) !== FRAGMENT_VERSION) return undefined;
  const graph = graphOf(document, [], []);
  const everything = { nodes: graph.nodes.map(({ id }) => id), wires: [] };
  return fragmentOf({ document, graph, positions: positionsOf(document, graph) }, everything);
}
