import { Command, Maximize, Network, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { QualifyButton } from '../qualify/QualifyButton.tsx';
import { Button, IconButton } from '../ui/index.ts';
import { useActions } from './canvas/use-actions.ts';
import { MODIFIER } from './commands.ts';
import { useModel } from './model.ts';
import { setView, useView } from './view.ts';

export function Toolbar(): ReactNode {
  const { graph, readable } = useModel();
  const actions = useActions();
  const selected = useView(({ selection }) => selection.nodes.length + selection.wires.length > 0);
  return (
    <div className="pane-head design-toolbar">
      <Button
        variant="ghost"
        icon={Network}
        title="Automatic layout (L)"
        disabled={!readable}
        onClick={actions.arrange}
      >
        Layout
      </Button>
      <Button variant="ghost" icon={Maximize} title="Zoom to show the whole graph (F)" onClick={actions.fit}>
        Show all
      </Button>
      <IconButton
        icon={Trash2}
        label="Delete the selection"
        disabled={!selected || !readable}
        onClick={actions.removeSelected}
      />
      <span
        className="grow truncate muted"
        title="The world lists no connections. Changing a wire writes them all out."
      >
        {graph.defaultWiring && graph.wires.length > 0 && 'Default wiring'}
      </span>
      <Button variant="ghost" icon={Command} onClick={() => setView({ picker: { type: 'commands' } })}>
        Commands <kbd>{MODIFIER}K</kbd>
      </Button>
      <QualifyButton />
    </div>
  );
}
