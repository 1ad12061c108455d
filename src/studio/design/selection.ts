// A selection on the canvas and a place in the text, each found from the other.
import type { JsonPath } from '../../contract/json.ts';
import type { Selection } from './canvas/gestures.ts';
import { type Graph, type GraphNode, wireId } from './canvas/graph.ts';
import type { Problem } from './model.ts';
import { NOTHING, setView } from './view.ts';

export function selectionAt({ nodes, wires }: Graph, [section, key]: JsonPath): Selection {
  if (section === 'connections') {
    return { nodes: [], wires: wires.filter(({ index }) => index === key).map(({ id }) => id) };
  }
  const owns = ({ id, index }: GraphNode): boolean =>
    section === 'components' ? index === key : (section === 'laws' || section === 'layout') && id === key;
  return { nodes: nodes.filter(owns).map(({ id }) => id), wires: [] };
}

export function selectionOfProblem(graph: Graph, { wire, component, at }: Problem): Selection {
  if (wire && graph.wires.some(({ id }) => id === wireId(wire))) return { nodes: [], wires: [wireId(wire)] };
  const there = selectionAt(graph, at);
  if (there.nodes.length > 0) return there;
  return component ? { nodes: [component], wires: [] } : NOTHING;
}

function pathOf({ nodes, wires, defaultWiring }: Graph, selection: Selection): JsonPath | undefined {
  const node = nodes.find(({ id }) => id === selection.nodes.at(-1));
  if (node) return ['components', node.index];
  const wire = wires.find(({ id }) => id === selection.wires.at(-1));
  return wire && !defaultWiring ? ['connections', wire.index] : undefined;
}

/** Selects on the canvas and reveals the same thing in the text. */
export function select(graph: Graph, selection: Selection): void {
  const at = pathOf(graph, selection);
  setView({ selection, spotlight: at ? { at } : null });
}
