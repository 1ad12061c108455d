import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Pane, portColor } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { useView } from '../view.ts';
import { portsOf } from './graph.ts';
import { currentVessel } from './plant/plant.ts';
import { useActions } from './use-actions.ts';

export const KIND_DRAG_TYPE = 'application/x-chemworld-kind';
/** Dragged in place of a kind. */
export const VESSEL_ENTRY = 'a vessel';

function Dot({ type }: { readonly type: string }): ReactNode {
  return <i className="port-dot" style={{ background: portColor(type) }} />;
}

export function Palette(): ReactNode {
  const { kinds, graph, readable, hasPlants } = useModel();
  const vessel = useView(({ selection }) => currentVessel(graph, selection));
  const actions = useActions();
  const types = new Set(kinds.flatMap(portsOf).flatMap((port) => port.types));
  return (
    <Pane title="Palette" flush>
      <div className="palette">
        {hasPlants && (
          <button
            type="button"
            className="palette-vessel"
            aria-label="Add a vessel"
            title="A vessel holds components of its own, and lines join it to others (V)"
            disabled={!readable}
            draggable={readable}
            onDragStart={(event) => event.dataTransfer.setData(KIND_DRAG_TYPE, VESSEL_ENTRY)}
            onClick={() => actions.addVessel()}
          >
            <Plus aria-hidden />
            Vessel
          </button>
        )}
        {vessel && <p className="palette-into muted truncate">Into {vessel.name}</p>}
        {kinds.map(({ name, label, summary, inputs, output }) => {
          const present = (vessel?.graph ?? graph).nodes.some(({ id }) => id === name);
          return (
            <button
              key={name}
              type="button"
              aria-label={`${present ? 'Select' : 'Add'} ${label}`}
              title={summary}
              disabled={!readable}
              draggable={readable}
              data-present={present}
              onDragStart={(event) => event.dataTransfer.setData(KIND_DRAG_TYPE, name)}
              onClick={() => actions.add(name)}
            >
              <span className="palette-ports" data-side="input">
                {inputs.map((input) => (
                  <Dot key={input.name} type={input.accepts[0]} />
                ))}
              </span>
              <span className="grow truncate">{label}</span>
              {present && <Check aria-hidden />}
              <span className="palette-ports">{output && <Dot type={output} />}</span>
            </button>
          );
        })}
      </div>
      <ul className="port-legend muted" aria-label="Port types">
        {[...types].map((type) => (
          <li key={type} className="row">
            <Dot type={type} />
            {type}
          </li>
        ))}
      </ul>
    </Pane>
  );
}
