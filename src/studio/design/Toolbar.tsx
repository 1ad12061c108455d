import { Command, Maximize, Network, Redo2, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { redo, undo, useHistory } from '../document/store.ts';
import { Button, IconButton } from '../ui/index.ts';
import { useActions } from './canvas/use-actions.ts';
import { MODIFIER } from './commands.ts';
import { useModel } from './model.ts';
import { setView, useView } from './view.ts';

export function Toolbar(): ReactNode {
  const { graph, readable } = useModel();
  const actions = useActions();
  const { canUndo, canRedo } = useHistory();
  const selected = useView(({ selection }) => selection.nodes.length + selection.wires.length > 0);
  return (
    <div className="pane-head design-toolbar">
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={() => undo()} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={() => redo()} />
      <IconButton
        icon={Trash2}
        label="Delete the selection"
        disabled={!selected || !readable}
        onClick={actions.removeSelected}
      />
      <IconButton icon={Network} label="Automatic layout" disabled={!readable} onClick={actions.arrange} />
      <IconButton icon={Maximize} label="Fit to view" onClick={actions.fit} />
      <span
        className="grow truncate muted"
        title="The world lists no connections. Changing a wire writes them all out."
      >
        {graph.defaultWiring && graph.wires.length > 0 && 'Default wiring'}
      </span>
      <Button variant="ghost" icon={Command} onClick={() => setView({ picker: { type: 'commands' } })}>
        Commands <kbd>{MODIFIER}K</kbd>
      </Button>
    </div>
  );
}
