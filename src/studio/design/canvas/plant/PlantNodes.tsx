import { Handle, type Node, type NodeProps, Position, useConnection } from '@xyflow/react';
import { Microscope, Milk } from 'lucide-react';
import type { ReactNode } from 'react';
import { bottleKey } from '../../../plant/sheet-layout.ts';
import { formatNumber } from '../../../ui/index.ts';
import { type Problem, useModel } from '../../model.ts';
import { ProblemBadge } from '../../ProblemBadge.tsx';
import { setView } from '../../view.ts';
import { asButton } from '../as-button.ts';
import type { Vessel } from './plant.ts';

export type VesselFlowNode = Node<{ vessel: Vessel; problems: readonly Problem[] }, 'vessel'>;
export type BottleFlowNode = Node<{ name: string; problems: readonly Problem[] }, 'bottle'>;

/** The handle of a line's start is this and then its `from`. No port has such a name. */
const NOZZLE = 'from:';

export function nozzleId(from: string): string {
  return NOZZLE + from;
}

/** The `from` of the line that would start at a handle, if it is a nozzle. */
export function sourceOfHandle(handle: { readonly id?: string | null } | null): string | undefined {
  return handle?.id?.startsWith(NOZZLE) ? handle.id.slice(NOZZLE.length) : undefined;
}

interface NozzleProps {
  readonly from: string;
  readonly title: string;
  readonly children?: ReactNode;
}

function Nozzle({ from, title, children }: NozzleProps): ReactNode {
  const { graph, readable } = useModel();
  return (
    <Handle
      id={nozzleId(from)}
      type="source"
      position={Position.Right}
      isConnectable={readable}
      isConnectableEnd={false}
      className="nozzle"
      aria-label={`Draw a line from ${from}`}
      title={`${title} Drag to a vessel to draw a line.`}
      data-wired={graph.plant?.lines.some((line) => line.from === from)}
      {...asButton(() => setView({ picker: readable ? { type: 'line', from } : null }))}
    >
      {children}
    </Handle>
  );
}

function volumeText(volume_L: number): string {
  return volume_L < 1 ? `${formatNumber(1000 * volume_L, 4)} mL` : `${formatNumber(volume_L, 4)} L`;
}

export function VesselNode({ data: { vessel, problems } }: NodeProps<VesselFlowNode>): ReactNode {
  const { name, graph, outlets, capacity_L, assayed } = vessel;
  const dragged = useConnection((connection) => sourceOfHandle(connection.fromHandle));
  return (
    <div
      className="plant-vessel"
      data-problem={problems[0]?.severity}
      data-jacketed={graph.nodes.some(({ card }) => card?.output === 'heat')}
      data-fits={dragged && dragged !== name}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} className="inlet" />
      <div className="plant-head">
        <span className="grow truncate" title={name}>
          {name} <small>{capacity_L !== undefined && volumeText(capacity_L)}</small>
        </span>
        <ProblemBadge problems={problems} />
        {assayed && (
          <span className="plant-assayed" role="img" aria-label="Takes the final assay" title="Takes the final assay">
            <Microscope aria-hidden />
          </span>
        )}
        <Nozzle from={name} title="The batch." />
      </div>
      {graph.nodes.length === 0 && <p className="plant-plain">A plain flask</p>}
      <div className="plant-outlets">
        {outlets.map((outlet) => (
          <Nozzle key={outlet.name} from={`${name}.${outlet.name}`} title={outlet.summary}>
            {outlet.name}
          </Nozzle>
        ))}
      </div>
    </div>
  );
}

export function BottleNode({ data: { name, problems } }: NodeProps<BottleFlowNode>): ReactNode {
  return (
    <div className="plant-bottle" data-problem={problems[0]?.severity}>
      <Milk aria-hidden />
      <span className="grow" title={name}>
        {name.replaceAll('_', '_\u200b')}
      </span>
      <ProblemBadge problems={problems} />
      <Nozzle from={bottleKey(name)} title="What the bottle holds." />
    </div>
  );
}
