import type { Dimensions, OnEdgesChange, OnNodesChange } from '@xyflow/react';
import { useMemo, useState } from 'react';
import { edit } from '../../document/edit.ts';
import { type Model, useModel } from '../model.ts';
import { countOf } from '../ProblemBadge.tsx';
import { select, selectionOfProblem } from '../selection.ts';
import { useView } from '../view.ts';
import type { FlowNode } from './ComponentNode.tsx';
import { place, type Selection } from './gestures.ts';
import { portsIn } from './graph.ts';
import type { Positions } from './layout.ts';
import type { FlowEdge } from './WireEdge.tsx';

interface Elements {
  readonly nodes: FlowNode[];
  readonly edges: FlowEdge[];
  readonly onNodesChange: OnNodesChange<FlowNode>;
  readonly onEdgesChange: OnEdgesChange<FlowEdge>;
}

const STILL: Positions = new Map();

function problemsOn({ graph, problems }: Model, part: keyof Selection, id: string): Model['problems'] {
  return problems.filter((problem) => selectionOfProblem(graph, problem)[part].includes(id));
}

function edgesOf(model: Model, selection: Selection): FlowEdge[] {
  const ports = portsIn(model.graph);
  const has = (address: string, side: string): boolean =>
    ports.some((port) => port.address === address && port.side === side);
  const drawable = model.graph.wires.filter(({ from, to }) => has(from, 'output') && has(to, 'input'));
  return [...new Map(drawable.map((wire) => [wire.id, wire])).values()].map(({ id, from, to }) => {
    const [[source, sourceHandle], [target, targetHandle]] = [from.split('.'), to.split('.')];
    const problems = problemsOn(model, 'wires', id);
    return {
      id,
      type: 'wire',
      source,
      sourceHandle,
      target,
      targetHandle,
      data: { problems },
      selected: selection.wires.includes(id),
      ariaLabel: `Wire from ${from} to ${to}${problems.length > 0 ? `, ${countOf(problems.length, 'problem')}` : ''}`,
    };
  });
}

/** Draws the document as xyflow's nodes and edges, and turns their changes into edits and selections. */
export function useElements(): Elements {
  const model = useModel();
  const selection = useView((view) => view.selection);
  const [sizes, setSizes] = useState<ReadonlyMap<string, Dimensions | undefined>>(new Map());
  const [dragged, setDragged] = useState(STILL);

  const nodes = useMemo(
    () =>
      model.graph.nodes.map(
        (node): FlowNode => ({
          id: node.id,
          type: 'component',
          position: dragged.get(node.id) ?? model.positions.get(node.id) ?? { x: 0, y: 0 },
          measured: sizes.get(node.id),
          data: { node, problems: problemsOn(model, 'nodes', node.id) },
          selected: selection.nodes.includes(node.id),
          ariaLabel: `${node.label} component`,
          domAttributes: { 'aria-current': selection.nodes.includes(node.id) },
        }),
      ),
    [model, selection, sizes, dragged],
  );
  const edges = useMemo(() => edgesOf(model, selection), [model, selection]);

  const reselect = (part: keyof Selection, changes: readonly { id: string; selected: boolean }[]): void => {
    if (changes.length === 0) return;
    const before = useView.getState().selection;
    const kept = before[part].filter((id) => !changes.some((change) => change.id === id));
    select(model.graph, {
      ...before,
      [part]: [...kept, ...changes.flatMap(({ id, selected }) => (selected ? [id] : []))],
    });
  };

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    reselect('nodes', changes.getByType('select'));
    const measured = changes.getByType('dimensions').map(({ id, dimensions }) => [id, dimensions] as const);
    if (measured.length > 0) setSizes((known) => new Map([...known, ...measured]));
    const moves = changes.getByType('position');
    if (moves.length === 0) return;
    const moved = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])));
    const dropped = !moves.some(({ dragging }) => dragging);
    setDragged(dropped ? STILL : moved);
    if (dropped) edit(place(model, moved));
  };

  return { nodes, edges, onNodesChange, onEdgesChange: (changes) => reselect('wires', changes.getByType('select')) };
}
