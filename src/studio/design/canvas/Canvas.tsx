import {
  Background,
  type Connection,
  Controls,
  type OnConnectEnd,
  Panel,
  ReactFlow,
  useReactFlow,
} from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { Workflow } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Wire } from '../../../worker/design.ts';
import { Empty, Notice, useSize } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { setView, showing } from '../view.ts';
import { ComponentNode } from './ComponentNode.tsx';
import './canvas.css';
import { fits, kindOf, portOfHandle, portsIn, wireBetween } from './graph.ts';
import { NODE_SIZE, savedPosition } from './layout.ts';
import { KIND_DRAG_TYPE } from './Palette.tsx';
import { FIT, useActions } from './use-actions.ts';
import { useElements } from './use-elements.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { LooseWire, WireEdge } from './WireEdge.tsx';

const NODE_TYPES = { component: ComponentNode };
const EDGE_TYPES = { wire: WireEdge };
const MULTI_SELECT_KEYS = ['Shift', 'Control', 'Meta'];
const HEAD_MIDDLE = 16;

function wireOf({ source, sourceHandle, target, targetHandle }: Connection): Wire {
  return { from: `${source}.${sourceHandle}`, to: `${target}.${targetHandle}` };
}

export function Canvas(): ReactNode {
  const { graph, readable, positions, document: world } = useModel();
  const actions = useActions();
  const flow = useReactFlow();
  const frame = useRef<HTMLElement>(null);
  const movedWire = useRef<string>(undefined);
  useShortcuts(frame);

  // Nodes that the studio places, such as one that was typed or added by a fix, are kept in view.
  const floating = JSON.stringify([...positions].filter(([id]) => !savedPosition(world, id)));
  useEffect(() => {
    if (floating !== '[]') void flow.fitView(FIT);
  }, [floating, flow]);

  // The graph follows the canvas's size, until the user pans or zooms.
  const { width, height } = useSize(frame);
  const view = useRef({ measured: false, steered: false });
  useEffect(() => {
    if (view.current.measured && !view.current.steered && flow.getNodes().length > 0) void flow.fitView(FIT);
    view.current.measured = width * height > 0;
  }, [width, height, flow]);

  const steer = (): void => {
    view.current.steered = true;
  };

  /** A wire let go on a node takes the port that fits. On empty space it offers the components that do. */
  const onConnectEnd: OnConnectEnd = (event, { isValid, fromHandle }) => {
    const port = portOfHandle(graph, fromHandle);
    if (isValid || !port) return;
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0] : event;
    const under = document.elementFromPoint(x, y);
    const node = under?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
    const partner = portsIn(graph).find((other) => kindOf(other.address) === node && fits(port, other));
    if (partner) actions.connect(wireBetween(port, partner), movedWire.current);
    if (node || movedWire.current || !frame.current?.contains(under)) return;
    const end = flow.screenToFlowPosition({ x, y });
    const dropped = { x: end.x - (port.side === 'input' ? NODE_SIZE.width : 0), y: end.y - 3 * HEAD_MIDDLE };
    setView({ picker: { type: 'wire', port, dropped } });
  };

  /** Dragging keeps the browser from moving the focus, so that keys would go on to the field that had it. */
  const takeFocus = (): void => {
    if (!frame.current?.contains(document.activeElement)) frame.current?.focus({ preventScroll: true });
  };

  const onDragOver = (event: DragEvent): void => {
    if (event.dataTransfer.types.includes(KIND_DRAG_TYPE)) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    const kind = event.dataTransfer.getData(KIND_DRAG_TYPE);
    if (!kind) return;
    event.preventDefault();
    const { x, y } = flow.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    actions.add(kind, { x: x - NODE_SIZE.width / 2, y: y - HEAD_MIDDLE });
    takeFocus();
  };

  // Fitting a canvas that starts empty would move the first node away from where it was dropped.
  const fitAtStart = useRef(graph.nodes.length > 0).current;
  return (
    <section
      ref={frame}
      className="canvas"
      aria-label="Canvas"
      tabIndex={-1}
      data-stale={!readable}
      onPointerDownCapture={takeFocus}
    >
      <ReactFlow
        {...useElements()}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        connectionLineComponent={LooseWire}
        nodesDraggable={readable}
        edgesReconnectable={readable}
        connectOnClick={false}
        isValidConnection={({ source, target }) => source !== target}
        onConnect={(connection) => actions.connect(wireOf(connection))}
        onConnectEnd={onConnectEnd}
        onReconnectStart={(_, edge) => {
          movedWire.current = edge.id;
        }}
        onReconnect={(edge, connection) => actions.connect(wireOf(connection), edge.id)}
        onReconnectEnd={() => {
          movedWire.current = undefined;
        }}
        onNodeDoubleClick={() => setView(showing('inspector'))}
        onMove={(gesture) => gesture && steer()}
        onDragOver={onDragOver}
        onDrop={onDrop}
        deleteKeyCode={null}
        multiSelectionKeyCode={MULTI_SELECT_KEYS}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        elevateEdgesOnSelect
        minZoom={0.3}
        fitView={fitAtStart}
        fitViewOptions={FIT}
        attributionPosition="bottom-right"
      >
        <Background gap={20} />
        <div data-repeats>
          <Controls
            onZoomIn={steer}
            onZoomOut={steer}
            showInteractive={false}
            showFitView={false}
            orientation="horizontal"
          />
        </div>
        {!readable && (
          <Panel position="top-center" role="status">
            <Notice tone="warn">The text does not parse. This is the last good graph.</Notice>
          </Panel>
        )}
      </ReactFlow>
      {readable && graph.nodes.length === 0 && (
        <div className="canvas-empty">
          <Empty title="An empty world" icon={Workflow}>
            Drag components here from the palette, then drag from port to port to wire them.
          </Empty>
        </div>
      )}
    </section>
  );
}
