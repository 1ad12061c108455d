// A selection on the canvas and a place in the text, each found from the other.
import type { JsonPath } from '../../contract/json.ts';
import type { Selection } from './canvas/gestures.ts';
import { type Graph, type GraphNode, wireId } from './canvas/graph.ts';
import { idIn } from './canvas/plant/plant.ts';
import { plantPathOf, plantSelectionAt } from './canvas/plant/selection.ts';
import type { Problem } from './model.ts';
import { NOTHING, setView } from './view.ts';

export function selectionAt({ nodes, wires, plant }: Graph, at: JsonPath): Selection {
  if (plant) return plantSelectionAt(plant, at);
  const [section, key] = at;
  if (section === 'connections') {
    return { nodes: [], wires: wires.filter(({ index }) => index === key).map(({ id }) => id) };
  }
  const owns = ({ id, index }: GraphNode): boolean =>
    section === 'components' ? index === key : (section === 'laws' || section === 'layout') && id === key;
  return { nodes: nodes.filter(owns).map(({ id }) => id), wires: [] };
}

export function selectionOfProblem(graph: Graph, { wire, component, vessel: named, at }: Problem): Selection {
  const vessel = graph.plant?.vessels.find(({ name, at: root }) => name === named || root.length === 0);
  const { nodes, wires } = vessel?.graph ?? graph;
  if (wire && wires.some(({ id }) => id === wireId(wire))) return { nodes: [], wires: [idIn(vessel, wireId(wire))] };
  const inVessel =
    vessel && at[0] !== 'lines' && !at.includes('components') && nodes.find(({ id }) => id === component);
  if (inVessel) return { nodes: [idIn(vessel, inVessel.id)], wires: [] };
  const there = selectionAt(graph, at);
  if (there.nodes.length > 0 || graph.plant) return there;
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
  const at = graph.plant ? plantPathOf(graph.plant, selection) : pathOf(graph, selection);
  setView({ selection, spotlight: at ? { at } : null });
}
