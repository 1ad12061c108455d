import { type Connection, type OnConnectEnd, type ReactFlowProps, useReactFlow } from '@xyflow/react';
import { type RefObject, useRef } from 'react';
import { useModel } from '../model.ts';
import { setView } from '../view.ts';
import type { AnyEdge, AnyNode } from './elements.ts';
import { fits, kindOf, portOfHandle, portsIn, wireBetween } from './graph.ts';
import { NODE_SIZE } from './layout.ts';
import { sourceOfHandle } from './plant/PlantNodes.tsx';
import { idIn, ownId, vesselOf } from './plant/plant.ts';
import { useActions } from './use-actions.ts';

type Handlers = Pick<
  ReactFlowProps<AnyNode, AnyEdge>,
  'isValidConnection' | 'onConnect' | 'onConnectEnd' | 'onReconnectStart' | 'onReconnect' | 'onReconnectEnd'
>;

export const HEAD_MIDDLE = 16;

export function nodeIdOf(element: EventTarget | null): string | undefined {
  return element instanceof Element ? element.closest<HTMLElement>('.react-flow__node')?.dataset.id : undefined;
}

/** Drawing wires, which stay inside one vessel, and lines, which end anywhere on a vessel. */
export function useConnecting(frame: RefObject<HTMLElement | null>): Handlers {
  const { graph } = useModel();
  const actions = useActions();
  const flow = useReactFlow();
  const movedWire = useRef<string>(undefined);

  const connect = ({ source, sourceHandle, target, targetHandle }: Connection, replacedId?: string): void => {
    const vessel = vesselOf(graph, source);
    const wire = { from: `${ownId(vessel, source)}.${sourceHandle}`, to: `${ownId(vessel, target)}.${targetHandle}` };
    actions.within(vessel).connect(wire, replacedId && ownId(vessel, replacedId));
  };

  /** A wire let go on a node takes the port that fits. On empty space it offers the components that do. */
  const onConnectEnd: OnConnectEnd = (event, { isValid, fromHandle }) => {
    if (isValid || !fromHandle) return;
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0] : event;
    const under = document.elementFromPoint(x, y);
    const node = nodeIdOf(under);
    const from = sourceOfHandle(fromHandle);
    if (from !== undefined) {
      const to = vesselOf(graph, node)?.name;
      // A line back into the vessel of an outlet is a reflux, but a press that stays on its nozzle is none.
      if (to !== undefined && to !== from && !(node === fromHandle.nodeId && under?.closest('.nozzle')))
        actions.drawLine({ from, to });
      return;
    }
    const vessel = vesselOf(graph, fromHandle.nodeId);
    const inner = vessel?.graph ?? graph;
    const port = portOfHandle(inner, { ...fromHandle, nodeId: ownId(vessel, fromHandle.nodeId) });
    if (!port) return;
    const partner = portsIn(inner).find((other) => idIn(vessel, kindOf(other.address)) === node && fits(port, other));
    const moved = movedWire.current && ownId(vessel, movedWire.current);
    if (partner) actions.within(vessel).connect(wireBetween(port, partner), moved);
    if (graph.nodes.some(({ id }) => id === node) || moved || !frame.current?.contains(under)) return;
    const end = flow.screenToFlowPosition({ x, y });
    const dropped = { x: end.x - (port.side === 'input' ? NODE_SIZE.width : 0), y: end.y - 3 * HEAD_MIDDLE };
    setView({ picker: { type: 'wire', port, dropped, vessel } });
  };

  return {
    isValidConnection: ({ source, sourceHandle, target }) =>
      source !== target &&
      sourceOfHandle({ id: sourceHandle }) === undefined &&
      vesselOf(graph, source) === vesselOf(graph, target),
    onConnect: (connection) => connect(connection),
    onConnectEnd,
    onReconnectStart: (_, edge) => {
      movedWire.current = edge.id;
    },
    onReconnect: (edge, connection) => connect(connection, edge.id),
    onReconnectEnd: () => {
      movedWire.current = undefined;
    },
  };
}
