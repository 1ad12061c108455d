import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, TextField } from '../../ui/index.ts';

interface AddEntryProps {
  readonly label: string;
  readonly taken: readonly string[];
  readonly onAdd: (name: string) => void;
}

export function AddEntry({ label, taken, onAdd }: AddEntryProps): ReactNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const error = taken.includes(name) ? `There is a "${name}" already.` : null;
  return (
    <form
      className="add-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(name);
        setTyped('');
      }}
    >
      <TextField label={label} hideLabel placeholder={label} value={typed} error={error} onChange={setTyped} />
      <Button type="submit" icon={Plus} disabled={name === '' || error !== null}>
        Add
      </Button>
    </form>
  );
}
