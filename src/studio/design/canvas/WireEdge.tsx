import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps, useNodes } from '@xyflow/react';
import type { ReactNode } from 'react';
import { portColor } from '../../ui/index.ts';
import type { Problem } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { routeOf } from './route.ts';

export type FlowEdge = Edge<{ problems: readonly Problem[] }, 'wire'>;

export function WireEdge({ id, data, source, target, sourceHandleId, ...ends }: EdgeProps<FlowEdge>): ReactNode {
  const others = useNodes()
    .filter((node) => node.id !== source && node.id !== target)
    .map(({ position, measured }) => ({ ...position, width: measured?.width ?? 0, height: measured?.height ?? 0 }));
  const { path, middle } = routeOf({ x: ends.sourceX, y: ends.sourceY }, { x: ends.targetX, y: ends.targetY }, others);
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
