import {
  BaseEdge,
  type ConnectionLineComponentProps,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  type ReactFlowState,
  type Rect,
  useStore,
} from '@xyflow/react';
import type { ReactNode } from 'react';
import { portColor } from '../../ui/index.ts';
import type { Problem } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { routeOf } from './route.ts';

export type FlowEdge = Edge<{ problems: readonly Problem[] }, 'wire'>;

/** A node and those beside it: in its vessel, or else on the whole canvas. */
function neighboursOf({ nodeLookup, parentLookup }: ReactFlowState, id: string): Rect[] {
  const nodes = parentLookup.get(nodeLookup.get(id)?.parentId ?? '') ?? nodeLookup;
  return [...nodes.values()].map(({ internals: { positionAbsolute }, measured: { width = 0, height = 0 } }) => ({
    x: positionAbsolute.x,
    y: positionAbsolute.y,
    width,
    height,
  }));
}

function sameRects(one: readonly Rect[], other: readonly Rect[]): boolean {
  const same = (a: Rect, b: Rect): boolean =>
    a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
  return one.length === other.length && one.every((rect, index) => same(rect, other[index]));
}

export function WireEdge({ id, data, source, sourceHandleId, ...ends }: EdgeProps<FlowEdge>): ReactNode {
  const nodes = useStore((state) => neighboursOf(state, source), sameRects);
  const { path, middle } = routeOf({ x: ends.sourceX, y: ends.sourceY }, { x: ends.targetX, y: ends.targetY }, nodes);
  const problems = data?.problems ?? [];
  const wrong = problems.some(({ severity }) => severity === 'error');
  const style = wrong
    ? { stroke: 'var(--danger)', strokeDasharray: '6 4' }
    : { stroke: portColor(sourceHandleId ?? '') };
  return (
    <>
      <BaseEdge path={path} style={style} />
      {problems.length > 0 && (
        <EdgeLabelRenderer>
          <div
            className="wire-badge"
            data-wire={id}
            style={{ transform: `translate(-50%, -50%) translate(${middle.x}px, ${middle.y}px)` }}
          >
            <ProblemBadge problems={problems} />
          </div>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

/** The wire under the pointer. It starts at the port's dot, not in the middle of its label. */
export function LooseWire({
  fromHandle,
  fromX,
  fromY,
  fromPosition,
  toX,
  toY,
  toPosition,
}: ConnectionLineComponentProps): ReactNode {
  const sourceX = fromX + (fromHandle.type === 'source' ? fromHandle.width : -fromHandle.width) / 2;
  const [path] = getBezierPath({
    sourceX,
    sourceY: fromY,
    sourcePosition: fromPosition,
    targetX: toX,
    targetY: toY,
    targetPosition: toPosition,
  });
  return <path className="react-flow__connection-path" d={path} />;
}
