import { memo, type ReactNode, type Ref, useMemo } from 'react';
import { portColor } from '../ui/colors.ts';
import { drawGraph, type GraphShape } from './graph-layout.ts';

interface WorldGraphProps {
  readonly graph: GraphShape;
  /** The kind of the node to mark. */
  readonly highlight?: string | null;
  readonly ref?: Ref<SVGSVGElement>;
}

/** A world's components and wires as plain SVG. It shrinks to fit its parent's width. */
export const WorldGraph = memo(function WorldGraph({ graph, highlight, ref }: WorldGraphProps): ReactNode {
  const { width, height, boxes, wires } = useMemo(() => drawGraph(graph), [graph]);
  const names = boxes.map(({ kind, label }) => (kind === highlight ? `${label} (active)` : label));
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={`World graph: ${names.join(', ') || 'empty'}`}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={13}
      style={{ display: 'block', flex: 'none', width: `${width / 16}rem`, maxWidth: '100%', margin: 'auto' }}
    >
      {wires.map(({ key, port, path }) => (
        <path key={key} d={path} fill="none" stroke={portColor(port)} strokeWidth={1.5} />
      ))}
      {boxes.map(({ kind, label, ...box }) => (
        <g key={kind}>
          <rect
            {...box}
            rx={6}
            fill={kind === highlight ? 'var(--accent)' : 'var(--surface)'}
            stroke={kind === highlight ? 'var(--accent)' : 'var(--border-strong)'}
          />
          <text
            x={box.x + box.width / 2}
            y={box.y + box.height / 2 + 4.5}
            textAnchor="middle"
            fill={kind === highlight ? 'var(--on-accent)' : 'var(--text)'}
          >
            {label}
          </text>
        </g>
      ))}
      {wires.map(({ key, port, end }) => (
        <circle key={key} cx={end.x} cy={end.y} r={3} fill={portColor(port)} />
      ))}
    </svg>
  );
});
