import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { lineCommands } from './canvas/plant/commands.ts';
import { type CanvasActions, useActions } from './canvas/use-actions.ts';
import { allCommands, type CommandGroups, matches, portCommands } from './commands.ts';
import { type Model, useModel } from './model.ts';
import { type Picker, setView, useView } from './view.ts';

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

function offerOf(model: Model, actions: CanvasActions, picker: Picker): [title: string, groups: CommandGroups] {
  if (picker.type === 'line') return [`Draw a line from ${picker.from}`, lineCommands(model, actions, picker.from)];
  if (picker.type === 'commands') return ['Commands', allCommands(model, actions)];
  return [`Wire the ${picker.port.side} ${picker.port.address}`, portCommands(model, actions, picker)];
}

/** The command palette, and the lists of where a wire or a line can go. */
export function CommandPicker(): ReactNode {
  const model = useModel();
  const actions = useActions();
  const picker = useView((view) => view.picker);
  const [title, groups] = picker ? offerOf(model, actions, picker) : ['Commands'];
  return (
    <Dialog open={picker !== null} onClose={close} title={title}>
      {groups && <CommandList key={title} groups={groups} />}
    </Dialog>
  );
}
