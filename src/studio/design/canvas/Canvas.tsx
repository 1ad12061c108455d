import { Background, Controls, Panel, ReactFlow, type ReactFlowProps, useReactFlow } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { Workflow } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useRef } from 'react';
import { Empty, Notice, useSize } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { setView, showing } from '../view.ts';
import { ComponentNode } from './ComponentNode.tsx';
import './canvas.css';
import './plant/plant.css';
import { savedPoint } from '../../layout/boxes.ts';
import type { AnyEdge, AnyNode } from './elements.ts';
import { NODE_SIZE } from './layout.ts';
import { KIND_DRAG_TYPE, VESSEL_ENTRY } from './Palette.tsx';
import { LineEdge } from './plant/LineEdge.tsx';
import { BottleNode, VesselNode } from './plant/PlantNodes.tsx';
import { vesselOf } from './plant/plant.ts';
import { FIT, useActions } from './use-actions.ts';
import { HEAD_MIDDLE, nodeIdOf, useConnecting } from './use-connecting.ts';
import { useElements } from './use-elements.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { LooseWire, WireEdge } from './WireEdge.tsx';

const NODE_TYPES = { component: ComponentNode, vessel: VesselNode, bottle: BottleNode };
const EDGE_TYPES = { wire: WireEdge, line: LineEdge };
const MULTI_SELECT_KEYS = ['Shift', 'Control', 'Meta'];

/** A drag draws only this again. Each prop that changed with it would make xyflow ask every node and edge. */
function Flow(props: ReactFlowProps<AnyNode, AnyEdge>): ReactNode {
  return <ReactFlow {...props} {...useElements()} />;
}

export function Canvas(): ReactNode {
  const { graph, readable, positions, document: world } = useModel();
  const actions = useActions();
  const flow = useReactFlow();
  const frame = useRef<HTMLElement>(null);
  useShortcuts(frame);

  // Nodes that the studio places, such as one that was typed or added by a fix, are kept in view.
  const inVessel = (id: string): boolean => !!graph.plant && graph.nodes.some((node) => node.id === id);
  const floating = JSON.stringify([...positions].filter(([id]) => !savedPoint(world.layout, id) && !inVessel(id)));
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
    const position = { x: x - NODE_SIZE.width / 2, y: y - HEAD_MIDDLE };
    const vessel = vesselOf(graph, nodeIdOf(event.target));
    if (kind === VESSEL_ENTRY) actions.addVessel(position);
    else if (graph.plant && !vessel) actions.addVessel(position, kind);
    else actions.within(vessel).add(kind, position);
    takeFocus();
  };

  // Fitting a canvas that starts empty would move the first node away from where it was dropped.
  const fitAtStart = useRef(positions.size > 0).current;
  return (
    <section
      ref={frame}
      className="canvas"
      aria-label="Canvas"
      tabIndex={-1}
      data-stale={!readable}
      onPointerDownCapture={takeFocus}
    >
      <Flow
        {...useConnecting(frame)}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        connectionLineComponent={LooseWire}
        nodesDraggable={readable}
        edgesReconnectable={readable}
        connectOnClick={false}
        onNodeDoubleClick={() => setView(showing('inspector'))}
        onMove={(gesture) => gesture && steer()}
        onDragOver={onDragOver}
        onDrop={onDrop}
        deleteKeyCode={null}
        multiSelectionKeyCode={MULTI_SELECT_KEYS}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        elevateEdgesOnSelect
        minZoom={graph.plant ? 0.15 : 0.3}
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
      </Flow>
      {readable && positions.size === 0 && (
        <div className="canvas-empty">
          <Empty title="An empty world" icon={Workflow}>
            Drag components here from the palette, then drag from port to port to wire them.
          </Empty>
        </div>
      )}
    </section>
  );
}
