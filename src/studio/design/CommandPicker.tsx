import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { useActions } from './canvas/use-actions.ts';
import { allCommands, type CommandGroups, matches, portCommands } from './commands.ts';
import { useModel } from './model.ts';
import { setView, useView } from './view.ts';

function close(): void {
  setView({ picker: null });
}

function CommandList({ groups }: { readonly groups: CommandGroups }): ReactNode {
  return (
    <Command
      className="commands"
      label="Search"
      loop
      vimBindings={false}
      filter={(title, search) => Number(matches(title, search))}
    >
      <Command.Input className="input" placeholder="Type to search" />
      <Command.List label="Choices">
        <Command.Empty className="muted">Nothing fits.</Command.Empty>
        {Object.entries(groups)
          .filter(([, commands]) => commands.length > 0)
          .map(([heading, commands]) => (
            <Command.Group key={heading} heading={heading}>
              {commands.map(({ title, keys, run }) => (
                <Command.Item
                  key={title}
                  className="menu-item"
                  value={title}
                  disabled={!run}
                  onSelect={() => {
                    close();
                    run?.();
                  }}
                >
                  <span className="grow">{title}</span>
                  {keys && <kbd>{keys}</kbd>}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
      </Command.List>
    </Command>
  );
}

/** The command palette, and the list of what a port can be wired to. */
export function CommandPicker(): ReactNode {
  const model = useModel();
  const actions = useActions();
  const picker = useView((view) => view.picker);
  const title = picker?.type === 'wire' ? `Wire the ${picker.port.side} ${picker.port.address}` : 'Commands';
  return (
    <Dialog open={picker !== null} onClose={close} title={title}>
      {picker && (
        <CommandList
          groups={picker.type === 'wire' ? portCommands(model, actions, picker) : allCommands(model, actions)}
        />
      )}
    </Dialog>
  );
}
