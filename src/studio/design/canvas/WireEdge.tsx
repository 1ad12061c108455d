import {
  BaseEdge,
  type ConnectionLineComponentProps,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  useInternalNodes,
} from '@xyflow/react';
import type { ReactNode } from 'react';
import { portColor } from '../../ui/index.ts';
import type { Problem } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { routeOf } from './route.ts';

/** `neighbours` are the components of its own vessel, the only nodes that it must avoid. */
export type FlowEdge = Edge<{ neighbours: readonly string[]; problems: readonly Problem[] }, 'wire'>;

export function WireEdge({ id, data, sourceHandleId, ...ends }: EdgeProps<FlowEdge>): ReactNode {
  const nodes = useInternalNodes(data?.neighbours ?? []).map(({ internals, measured }) => ({
    ...internals.positionAbsolute,
    width: measured.width ?? 0,
    height: measured.height ?? 0,
  }));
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
