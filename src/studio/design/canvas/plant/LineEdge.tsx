import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { Pipe } from '../../../plant/sheet-pipes.ts';
import { type Problem, useModel } from '../../model.ts';
import { ProblemBadge } from '../../ProblemBadge.tsx';
import { select } from '../../selection.ts';

export type LineFlowEdge = Edge<{ pipe: Pipe; problems: readonly Problem[] }, 'line'>;

export function LineEdge({ id, data, selected }: EdgeProps<LineFlowEdge>): ReactNode {
  const { graph } = useModel();
  if (!data) return null;
  const { name, path, points, label } = data.pipe;
  const tip = points[points.length - 1];
  const state = { 'data-problem': data.problems[0]?.severity, 'data-selected': selected };
  return (
    <g className="pipe" {...state}>
      <BaseEdge path={path} />
      <path className="pipe-bore" d={path} />
      <path className="pipe-arrow" d={`M${tip.x + 3},${tip.y} l-18,-10 v20 z`} />
      <EdgeLabelRenderer>
        <button
          type="button"
          tabIndex={-1}
          aria-hidden
          className="pipe-name nopan"
          title={name}
          style={{
            maxWidth: label.width,
            transform: `translate(-50%, -100%) translate(${label.x}px, ${label.y - 6}px)`,
          }}
          onClick={() => select(graph, { nodes: [], wires: [id] })}
          {...state}
        >
          <span className="truncate">{name}</span>
          <ProblemBadge problems={data.problems} />
        </button>
      </EdgeLabelRenderer>
    </g>
  );
}
