import type { Dimensions, OnEdgesChange, OnNodesChange } from '@xyflow/react';
import { useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { edit } from '../../document/edit.ts';
import type { Boxes, Point } from '../../layout/boxes.ts';
import { useSteadyHandler } from '../../ui/use-steady-handler.ts';
import { useModel } from '../model.ts';
import { select } from '../selection.ts';
import { useView } from '../view.ts';
import { type AnyEdge, type AnyNode, marksOf, nodesOf, pipeEdges, wiresOf } from './elements.ts';
import { place, type Selection } from './gestures.ts';
import type { Positions } from './layout.ts';
import { boxesAt, keptInside } from './plant/geometry.ts';
import { placeInPlant } from './plant/gestures.ts';

interface Elements {
  readonly nodes: AnyNode[];
  readonly edges: AnyEdge[];
  readonly onNodesChange: OnNodesChange<AnyNode>;
  readonly onEdgesChange: OnEdgesChange<AnyEdge>;
}

const STILL: Positions = new Map();
const NO_BOXES: Boxes = new Map();

/** The node itself where nothing differs, so that xyflow does not draw it again. */
function shaped(node: AnyNode, boxes: Boxes, position = node.position): AnyNode {
  const { width, height } = boxes.get(node.id) ?? node;
  const same = position === node.position && width === node.width && height === node.height;
  return same ? node : { ...node, position, width, height };
}

/** Draws the document as xyflow's nodes and edges, and turns their changes into edits and selections. */
export function useElements(): Elements {
  const model = useModel();
  const { plant } = model.graph;
  const selection = useView((view) => view.selection);
  const [sizes, setSizes] = useState<ReadonlyMap<string, Dimensions | undefined>>(new Map());
  const [dragged, setDragged] = useState(STILL);

  const atRest = useMemo(() => {
    const marks = marksOf(model, selection);
    const boxes = plant ? boxesAt(plant, model.positions) : NO_BOXES;
    return {
      marks,
      nodes: nodesOf(model, marks).map((node) => shaped({ ...node, measured: sizes.get(node.id) }, boxes)),
      wires: wiresOf(model.graph, marks),
      pipes: plant ? pipeEdges(plant, boxes, marks) : [],
    };
  }, [model, plant, selection, sizes]);

  // A drag makes new objects only of the nodes that it moves and the pipes whose course it changes.
  const { nodes, edges } = useMemo(() => {
    const boxes = plant ? boxesAt(plant, new Map([...model.positions, ...dragged])) : NO_BOXES;
    const pipes = (plant && dragged.size > 0 ? pipeEdges(plant, boxes, atRest.marks) : atRest.pipes).map((edge, i) =>
      edge.data?.pipe.path === atRest.pipes[i].data?.pipe.path ? atRest.pipes[i] : edge,
    );
    return {
      nodes: atRest.nodes.map((node) => shaped(node, boxes, dragged.get(node.id))),
      edges: [...pipes, ...atRest.wires],
    };
  }, [model, plant, atRest, dragged]);

  const reselect = (part: keyof Selection, changes: readonly { id: string; selected: boolean }[]): void => {
    if (changes.length === 0) return;
    const before = useView.getState().selection;
    const kept = before[part].filter((id) => !changes.some((change) => change.id === id));
    select(model.graph, {
      ...before,
      [part]: [...kept, ...changes.flatMap(({ id, selected }) => (selected ? [id] : []))],
    });
  };
  const allowed = (id: string, position: Point): Point =>
    nodes.some((node) => node.id === id && node.parentId) ? keptInside(position) : position;

  const onNodesChange: OnNodesChange<AnyNode> = useSteadyHandler((changes) => {
    reselect('nodes', changes.getByType('select'));
    const measured = changes.getByType('dimensions').map(({ id, dimensions }) => [id, dimensions] as const);
    if (measured.length > 0) setSizes((known) => new Map([...known, ...measured]));
    const moves = changes.getByType('position');
    if (moves.length === 0) return;
    const moved = new Map(
      moves.flatMap(({ id, position }) => (position ? [[id, allowed(id, position)] as const] : [])),
    );
    if (moves.some(({ dragging }) => dragging)) {
      // Left to React's scheduler, a move takes two more tasks to reach its node, and can miss the frame.
      flushSync(() => setDragged(moved));
      return;
    }
    setDragged(STILL);
    edit((plant ? placeInPlant : place)(model, moved));
  });
  const onEdgesChange: OnEdgesChange<AnyEdge> = useSteadyHandler((changes) =>
    reselect('wires', changes.getByType('select')),
  );

  return { nodes, edges, onNodesChange, onEdgesChange };
}
