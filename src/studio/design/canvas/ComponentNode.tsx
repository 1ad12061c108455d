import { Handle, type Node, type NodeProps, Position, useConnection } from '@xyflow/react';
import type { CSSProperties, ReactNode } from 'react';
import { portColor } from '../../ui/index.ts';
import { type Problem, useModel } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { setView } from '../view.ts';
import { asButton } from './as-button.ts';
import { fits, type GraphNode, type Port, portOfHandle, portsOf } from './graph.ts';
import { idIn, ownId, type Vessel } from './plant/plant.ts';
import { summaryLines } from './summary.ts';

export type FlowNode = Node<{ node: GraphNode; vessel?: Vessel; problems: readonly Problem[] }, 'component'>;

const MOST_PARAMETERS = 3;

interface PortProps {
  readonly port: Port;
  readonly owner: string;
  readonly vessel: Vessel | undefined;
}

function PortHandle({ port, owner, vessel }: PortProps): ReactNode {
  const { graph: whole, readable } = useModel();
  const graph = vessel?.graph ?? whole;
  const handle = useConnection(({ fromHandle }) =>
    fromHandle?.nodeId.startsWith(idIn(vessel, '')) ? fromHandle : null,
  );
  const dragged = portOfHandle(graph, handle && { ...handle, nodeId: ownId(vessel, handle.nodeId) });
  const input = port.side === 'input';
  const wired = graph.wires.some(({ from, to }) => (input ? to : from) === port.address);
  const colors = { '--port': portColor(port.types[0]), '--port-last': portColor(port.types.at(-1) ?? '') };
  return (
    <Handle
      id={port.name}
      type={input ? 'target' : 'source'}
      position={input ? Position.Left : Position.Right}
      isConnectable={readable}
      className="port"
      style={colors as CSSProperties}
      aria-label={`${owner} ${port.name} ${port.side}${vessel ? ` in ${vessel.name}` : ''}`}
      title={input ? `Takes ${port.types.join(' or ')}${port.required ? '' : ' (optional)'}` : `Gives ${port.name}`}
      data-wired={wired}
      data-fits={dragged && (dragged.address === port.address ? undefined : fits(dragged, port))}
      {...asButton(() => setView({ picker: readable ? { type: 'wire', port, vessel } : null }))}
    >
      {port.name}
    </Handle>
  );
}

export function ComponentNode({ data: { node, vessel, problems } }: NodeProps<FlowNode>): ReactNode {
  const ports = node.id === node.kind ? portsOf(node.card) : [];
  const lines = summaryLines(useModel(), node);
  const shown = lines.length > MOST_PARAMETERS ? lines.slice(0, MOST_PARAMETERS - 1) : lines;
  return (
    <div className="component" data-problem={problems[0]?.severity}>
      <div className="component-head">
        <span className="truncate" title={node.card?.summary}>
          {node.label}
        </span>
        <ProblemBadge problems={problems} />
      </div>
      <div className="component-ports">
        {(['input', 'output'] as const).map((side) => (
          <div key={side}>
            {ports.map(
              (port) =>
                port.side === side && <PortHandle key={port.name} port={port} owner={node.label} vessel={vessel} />,
            )}
          </div>
        ))}
      </div>
      {node.card && !vessel && (
        <div className="component-lines muted">
          {shown.map(({ name, label, text }) => (
            <div key={name} className="component-line" title={`${name}: ${text}`}>
              {label && <span className="truncate">{label}</span>}
              <span className={name === 'laws' ? undefined : 'truncate'}>{text}</span>
            </div>
          ))}
          {lines.length === 0 && 'default parameters'}
          {shown.length < lines.length && <div>and {lines.length - shown.length} more</div>}
        </div>
      )}
      {problems.length > 0 && !vessel && (
        <div className="component-problem" title={problems[0].message}>
          <span>{problems[0].message}</span>
        </div>
      )}
    </div>
  );
}
