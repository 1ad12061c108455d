import { Plus } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { JsonObject } from '../../../contract/json.ts';
import { TABULATED_SUBSTANCES } from '../../../formats/substance-sources.ts';
import { parseFormula } from '../../../formats/typed-chemistry.ts';
import { Button, formatNumber, Select, TextField } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { formulaOfName, tabulated } from './tabulated.ts';

const LIKES = [
  { value: '', label: 'Nothing' },
  ...TABULATED_SUBSTANCES.map(({ id, name }) => ({ value: id, label: name })),
];

interface OwnSubstanceProps {
  /** It is the name, until another is typed. */
  readonly search: string;
  readonly onAdd: (id: string, entry: JsonObject) => void;
}

export function OwnSubstance({ search, onAdd }: OwnSubstanceProps): ReactNode {
  const { substances } = useModel();
  const [name, setName] = useState<string | null>(null);
  const [typedFormula, setFormula] = useState<string | null>(null);
  const [like, setLike] = useState('');
  const id = (name ?? search).trim().replace(/[\s.]+/g, '_');
  const formula = typedFormula ?? (formulaOfName(id) || (tabulated(like)?.formula ?? ''));
  const read = parseFormula(formula);
  const isTaken = Object.hasOwn(substances, id) || tabulated(id) !== undefined;
  const charge =
    read.ok && read.value.charge !== 0 ? `, charge ${read.value.charge > 0 ? '+' : ''}${read.value.charge}` : '';
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // The dialog may have been opened from inside another form.
    event.stopPropagation();
    onAdd(id, { formula: formula.trim(), ...(like && { like }) });
  };
  return (
    <form className="own-substance" aria-label="Your own substance or ion" onSubmit={submit}>
      <h3>Your own substance or ion</h3>
      <TextField
        label="Name"
        value={name ?? search}
        hint={isTaken ? 'This name is in the list above.' : id && `Written ${id}`}
        onChange={setName}
      />
      <TextField
        label="Formula"
        value={formula}
        hint={
          read.ok
            ? `${formatNumber(1000 * read.value.molarMass_kg_mol, 5)} g/mol${charge}`
            : 'As C6H12O6, Na+ or SO4^2-. For an abstract A, any that balances'
        }
        error={read.ok || formula === '' ? null : read.reason}
        onChange={setFormula}
      />
      <Select label="Borrow the properties of" live value={like} options={LIKES} onChange={setLike} />
      <Button type="submit" variant="primary" icon={Plus} disabled={id === '' || isTaken || !read.ok}>
        Add your own
      </Button>
    </form>
  );
}
