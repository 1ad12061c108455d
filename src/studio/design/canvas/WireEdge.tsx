import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
} from '@xyflow/react';
import type { ReactNode } from 'react';
import { portColor } from '../../ui/index.ts';
import type { Problem } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';

export type FlowEdge = Edge<{ problems: readonly Problem[] }, 'wire'>;

export function WireEdge({ id, data, sourceHandleId, ...ends }: EdgeProps<FlowEdge>): ReactNode {
  // A wire that runs backward goes round, between the rows, where a curve would cross its own nodes.
  const backward = ends.targetX < ends.sourceX;
  const [path, x, y] = backward ? getSmoothStepPath({ ...ends, borderRadius: 16 }) : getBezierPath(ends);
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
            style={{ transform: `translate(-50%, -50%) translate(${x}px, ${y}px)` }}
          >
            <ProblemBadge problems={problems} />
          </div>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
