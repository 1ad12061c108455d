import { Command } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { TABULATED_SUBSTANCES } from '../../../formats/substance-sources.ts';
import { edit } from '../../document/edit.ts';
import type { ButtonProps } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Button } from '../../ui/index.ts';
import { textOf } from '../inspector/values.ts';
import { SUBSTANCES_PATH } from '../mechanism/place.ts';
import { useModel } from '../model.ts';
import { OwnSubstance } from './OwnSubstance.tsx';
import { Sources } from './Sources.tsx';
import './shelf.css';
import { distanceFrom, isFoundBy, rowOf, tabulated } from './tabulated.ts';

interface PickerProps {
  readonly search: string;
  /** `entry` is what the author gave for a substance of her own. */
  readonly onChoose: (id: string, entry?: JsonObject) => void;
}

function Picker({ search: first, onChoose }: PickerProps): ReactNode {
  const { substances } = useModel();
  const [search, setSearch] = useState(first);
  const [highlighted, setHighlighted] = useState('');
  const own = Object.keys(substances).map((id) => {
    const { name = id, cas = '' } = tabulated(id) ?? {};
    return { id, name, cas, formula: textOf(valueAt(substances, [id, 'formula'])) };
  });
  const groups = Object.entries({
    'In this world': own,
    'Bundled table': TABULATED_SUBSTANCES.filter(({ id }) => !Object.hasOwn(substances, id)),
  })
    .map(([heading, rows]) => ({
      heading,
      rows: rows
        .filter(({ id, name, cas, formula }) => isFoundBy(search, formula, id, name, cas))
        .map((row) => ({ ...row, distance: search ? distanceFrom(search, row.id, row.name, row.cas, row.formula) : 0 }))
        .sort((a, b) => a.distance - b.distance),
    }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => a.rows[0].distance - b.rows[0].distance);
  const isListed = groups.some(({ rows }) => rows.some(({ id }) => id === highlighted));
  return (
    <div className="substance-picker">
      <Command
        className="commands"
        label="Name, formula or CAS number"
        loop
        vimBindings={false}
        shouldFilter={false}
        value={highlighted}
        onValueChange={setHighlighted}
      >
        <Command.Input
          className="input"
          placeholder="Name, formula or CAS number"
          value={search}
          onValueChange={setSearch}
        />
        <Command.List label="Substances">
          <Command.Empty className="muted">The table does not have it. Add it as your own, below.</Command.Empty>
          {groups.map(({ heading, rows }) => (
            <Command.Group key={heading} heading={heading}>
              {rows.map(({ id, name, formula }) => (
                <Command.Item key={id} className="menu-item" value={id} onSelect={() => onChoose(id)}>
                  <span className="grow">{name}</span>
                  <span className="muted">{formula}</span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      <OwnSubstance search={search} onAdd={onChoose} />
      {isListed && <Sources id={highlighted} row={rowOf(substances, highlighted)} />}
    </div>
  );
}

interface SubstanceButtonProps extends ButtonProps {
  readonly search?: string;
  /** What to do with the substance. Left out, it only joins the world. */
  readonly onPick?: (id: string) => readonly Edit[];
}

/** Opens the picker. Declaring a new substance and using it are one step of undo. */
export function SubstanceButton({ search = '', onPick, ...button }: SubstanceButtonProps): ReactNode {
  const { substances } = useModel();
  const [open, setOpen] = useState(false);
  const choose = (id: string, entry?: JsonObject): void => {
    const needsEntry = entry !== undefined || (!onPick && !Object.hasOwn(substances, id));
    edit([...(needsEntry ? [{ at: [...SUBSTANCES_PATH, id], value: entry ?? {} }] : []), ...(onPick?.(id) ?? [])]);
    setOpen(false);
  };
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      <Dialog
        wide
        open={open}
        onClose={() => setOpen(false)}
        title="Choose a substance"
        description="Enter or a click takes the one that is marked."
      >
        <Picker search={search} onChoose={choose} />
      </Dialog>
    </>
  );
}
