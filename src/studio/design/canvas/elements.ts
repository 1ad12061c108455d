// The document as xyflow's nodes and edges.
import { counted } from '../../../contract/words.ts';
import type { Boxes } from '../../layout/boxes.ts';
import { bottleKey, sourceKey, vesselKey } from '../../plant/sheet-layout.ts';
import type { Model, Problem } from '../model.ts';
import { selectionOfProblem } from '../selection.ts';
import type { FlowNode } from './ComponentNode.tsx';
import type { Selection } from './gestures.ts';
import { type Graph, portsIn } from './graph.ts';
import { pipesAt } from './plant/geometry.ts';
import type { LineFlowEdge } from './plant/LineEdge.tsx';
import { type BottleFlowNode, nozzleId, type VesselFlowNode } from './plant/PlantNodes.tsx';
import { idIn, lineKey, type Plant, type Vessel } from './plant/plant.ts';
import type { FlowEdge } from './WireEdge.tsx';

export type AnyNode = FlowNode | VesselFlowNode | BottleFlowNode;
export type AnyEdge = FlowEdge | LineFlowEdge;

/** What shows on each node and edge, by its id. */
export interface Marks {
  problemsOn(id: string): readonly Problem[];
  isSelected(id: string): boolean;
}

const NONE: readonly Problem[] = [];

export function marksOf({ graph, problems }: Model, selection: Selection): Marks {
  const shown = new Map<string, Problem[]>();
  for (const problem of problems) {
    const { nodes, wires } = selectionOfProblem(graph, problem);
    for (const id of [...nodes, ...wires]) shown.set(id, [...(shown.get(id) ?? []), problem]);
  }
  const selected = new Set([...selection.nodes, ...selection.wires]);
  return { problemsOn: (id) => shown.get(id) ?? NONE, isSelected: (id) => selected.has(id) };
}

function named(name: string, { length }: readonly Problem[]): string {
  return length > 0 ? `${name}, ${counted(length, 'problem')}` : name;
}

/** A vessel comes before its components, as xyflow requires, and so Tab goes through it in order. */
export function nodesOf({ graph, positions }: Model, { problemsOn, isSelected }: Marks): AnyNode[] {
  const common = (
    id: string,
    ariaLabel: string,
  ): Pick<AnyNode, 'id' | 'position' | 'selected' | 'ariaLabel' | 'domAttributes'> => ({
    id,
    ariaLabel,
    position: positions.get(id) ?? { x: 0, y: 0 },
    selected: isSelected(id),
    domAttributes: { 'aria-current': isSelected(id) },
  });
  const components = ({ nodes }: Graph, vessel?: Vessel): FlowNode[] =>
    nodes.map((node) => ({
      ...common(idIn(vessel, node.id), `${node.label} component${vessel ? ` in ${vessel.name}` : ''}`),
      ...(vessel && { parentId: vesselKey(vessel.name), className: 'in-vessel' }),
      type: 'component',
      data: { node, vessel, problems: problemsOn(idIn(vessel, node.id)) },
    }));
  if (!graph.plant) return components(graph);
  const bottles = graph.plant.bottles.map(
    (name): BottleFlowNode => ({
      ...common(bottleKey(name), `Bottle ${name}`),
      type: 'bottle',
      data: { name, problems: problemsOn(bottleKey(name)) },
    }),
  );
  const vessels = graph.plant.vessels.flatMap((vessel): AnyNode[] => {
    const id = vesselKey(vessel.name);
    const data = { vessel, problems: problemsOn(id) };
    return [{ ...common(id, `Vessel ${vessel.name}`), type: 'vessel', data }, ...components(vessel.graph, vessel)];
  });
  return [...bottles, ...vessels];
}

export function wiresOf(graph: Graph, marks: Marks, vessel?: Vessel): FlowEdge[] {
  if (graph.plant) return graph.plant.vessels.flatMap((inner) => wiresOf(inner.graph, marks, inner));
  const ports = portsIn(graph);
  const has = (address: string, side: string): boolean =>
    ports.some((port) => port.address === address && port.side === side);
  const neighbours = graph.nodes.map(({ id }) => idIn(vessel, id));
  const drawable = graph.wires.filter(({ from, to }) => has(from, 'output') && has(to, 'input'));
  return [...new Map(drawable.map((wire) => [idIn(vessel, wire.id), wire]))].map(([id, { from, to }]) => {
    const [[source, sourceHandle], [target, targetHandle]] = [from.split('.'), to.split('.')];
    const problems = marks.problemsOn(id);
    return {
      id,
      type: 'wire',
      source: idIn(vessel, source),
      sourceHandle,
      target: idIn(vessel, target),
      targetHandle,
      data: { neighbours, problems },
      selected: marks.isSelected(id),
      ariaLabel: named(`Wire from ${from} to ${to}${vessel ? ` in ${vessel.name}` : ''}`, problems),
    };
  });
}

export function pipeEdges(plant: Plant, boxes: Boxes, marks: Marks): LineFlowEdge[] {
  const order = plant.lines.map(({ name }) => name);
  const pipes = pipesAt(plant, boxes).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return pipes.map((pipe) => {
    const { name, from, to } = pipe;
    const [id, source] = [lineKey(name), sourceKey(from)];
    const problems = marks.problemsOn(id);
    return {
      id,
      type: 'line',
      source,
      // The pipe has its own course, so it hangs on the one handle that its source is sure to have.
      sourceHandle: nozzleId(source === from ? from : from.split('.')[0]),
      target: vesselKey(to),
      reconnectable: false,
      data: { pipe, problems },
      selected: marks.isSelected(id),
      ariaLabel: named(`Line ${name} from ${from} to ${to}`, problems),
    };
  });
}
